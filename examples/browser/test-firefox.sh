#!/usr/bin/env bash
# Runs the browser table's tests in Firefox.
set -euo pipefail
cd "$(dirname "$0")/../.."

scripts/setup.sh firefox
npm ci --ignore-scripts
npm run build
CARDGOLF_BROWSER=firefox node --test "$@" examples/browser/tests/table.test.js
