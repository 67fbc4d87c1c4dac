#!/usr/bin/env bash
# Runs the library's tests under AddressSanitizer and UBSan with assertions on, and checks that all
# else compiles. It uses clang and a libc++ that is as strict as MSVC's library: no iterator is a
# pointer, and no standard header includes more than it must.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh build test clang sanitize
export UBSAN_OPTIONS=print_stacktrace=1

# The test that fails each allocation in turn takes minutes here, and is left to sanitize.sh.
# Debian's build of GoogleTest is for libstdc++, so it is compiled from its source package.
cmake --preset clang -DFETCHCONTENT_SOURCE_DIR_CARDGOLF_GTEST=/usr/src/googletest >/dev/null
cmake --build --preset clang
ctest --preset clang --parallel "$(nproc)"

# Prints the compiler's command lines for some targets, without their output files.
commands() {
  ninja -C build/clang -t commands "$@" | sed -n 's/ -MD .* -c / -fsyntax-only /p' | sort -u
}
comm -23 <(commands all) <(commands library_tests) | xargs -d '\n' -n 1 -P "$(nproc)" sh -c
echo "Everything compiles with clang and libc++"
