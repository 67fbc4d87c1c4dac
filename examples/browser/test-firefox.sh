#!/usr/bin/env bash
# Runs the browser table's tests in Firefox. Run `npm ci` first, to build the package.
set -euo pipefail
cd "$(dirname "$0")/../.."

scripts/setup.sh firefox
CARDGOLF_BROWSER=firefox node --test "$@" examples/browser/tests/table.test.js
