#!/usr/bin/env bash
# Checks that the generated files are up to date, then lints and tests the generator.
set -euo pipefail
# shellcheck source=bindings/python/common.sh
source "$(dirname "$0")/../python/common.sh"

python3 bindings/generator/generate.py --check
use_environment test
python -m mypy bindings/generator/*.py
python -m pytest --quiet bindings/generator/tests
