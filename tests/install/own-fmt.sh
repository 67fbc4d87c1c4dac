#!/usr/bin/env bash
# Builds a host that has Debian's fmt 9 with CMake 4, while cardgolf compiles the fmt that it pins.
set -euo pipefail
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
cmake=$("$root/scripts/conda-tool.sh" cmake)/bin/cmake
pinned_fmt=$("$root/scripts/conda-tool.sh" fmt)
cp -r "$here/own-fmt" host

for steps in "cardgolf;fetch_fmt" "fetch_fmt;cardgolf" "cardgolf;find_fmt" "find_fmt;cardgolf"; do
  quietly "$cmake" -S host -B build -G Ninja -Werror=dev -Werror=deprecated -DSTEPS="$steps" \
    -DCARDGOLF_ROOT="$root" -DFETCHCONTENT_SOURCE_DIR_CARDGOLF_FMT="$pinned_fmt" \
    -DCARDGOLF_WERROR=ON
  quietly "$cmake" --build build --target host
  build/host | diff - <(echo "fmt 9")
  echo "A host keeps its own fmt under CMake 4: $steps"
done
expect_private_symbols build/cardgolf/libcardgolf.a
