#!/usr/bin/env bash
# Measures the Python package beside OpenSpiel, RLCard and Pgx. The timing takes about two minutes.
set -euo pipefail
# shellcheck source=bindings/python/common.sh
source "$(dirname "$0")/common.sh"

use_environment test
build_package
use_environment bench
JAX_PLATFORMS=cpu python bindings/python/bench/main.py
