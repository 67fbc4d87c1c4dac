#!/usr/bin/env bash
# Runs the npm package in Chromium through Vite, webpack and esbuild, and under Vitest, Jest, Vue and
# Cloudflare's workerd.
set -euo pipefail
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

(cd "$root" && quietly npm ci --ignore-scripts && quietly npm run build)
cp "$here"/bundlers/* .
package=$(cd "$root" && npm pack --silent --ignore-scripts --pack-destination "$work")
quietly npm install --ignore-scripts --no-audit --no-fund "./$package"
node --test --test-timeout=300000 bundlers.test.js runners.test.js
