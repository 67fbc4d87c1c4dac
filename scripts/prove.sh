#!/usr/bin/env bash
# Runs every proof in tests/proofs in its full form: a few minutes on one core, in about 400 MB.
# Arguments go to GoogleTest, as in: scripts/prove.sh --gtest_filter='*Dealer*'
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh build test
cmake --preset dev
cmake --build --preset dev --target proofs
build/dev/tests/proofs/proofs "$@"
