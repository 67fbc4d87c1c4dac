#!/usr/bin/env bash
# Runs every C++ test and the program's tests under AddressSanitizer and UBSan, and the threaded
# tests under ThreadSanitizer.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh build test sanitize
tools=$(scripts/python-tools.sh)

# A finding must not pass for the program's own exit code 1.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
export TSAN_OPTIONS=halt_on_error=1

cmake --preset asan
cmake --build --preset asan
ctest --preset asan --parallel "$(nproc)"
CARDGOLF_PROGRAM=build/asan/cardgolf "$tools/pytest" -q tests/cli

cmake --preset tsan
cmake --build --preset tsan --target threads_test
build/tsan/tests/library/threads/threads_test
