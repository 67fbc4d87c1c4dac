#!/usr/bin/env bash
# Trains the manual's MaskablePPO example for a few minutes, and checks that it beats `easy`.
# Usage: test-training.sh [--curve docs/learning-curve.svg]
set -euo pipefail
# shellcheck source=bindings/python/common.sh
source "$(dirname "$0")/common.sh"

use_environment test
build_package
check_training "$@"
