#!/usr/bin/env bash
# Measures the Python package beside OpenSpiel, RLCard and Pgx.
set -euo pipefail
# shellcheck source=bindings/python/common.sh
source "$(dirname "$0")/common.sh"

use_environment test
build_package
use_environment bench
JAX_PLATFORMS=cpu python -P bindings/python/bench.py
