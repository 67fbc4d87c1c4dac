#!/usr/bin/env bash
# Builds, lints and tests the npm package, the example server and the browser table.
# Needs Node 20, CMake, chromium, and Emscripten or micromamba (see build.sh).
set -euo pipefail
cd "$(dirname "$0")/../.."

npm ci --ignore-scripts
npm run build
npm run lint
npm test
bindings/typescript/test-install.sh packed
