#!/usr/bin/env bash
# Uses cardgolf from outside the checkout: by its archive, find_package, pkg-config and FetchContent.
# Usage: tests/install/run.sh BUILD_FOLDER. FetchContent takes what is committed.
set -euo pipefail
build=$(realpath "$1")
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

# Installed in one place and used from another, since nothing may depend on the prefix.
cmake --install "$build" --prefix "$work/first" >/dev/null
mv first prefix
quietly cpack --config "$build/CPackConfig.cmake" -B packed
mkdir unpacked
tar -xf packed/cardgolf-*.tar.gz -C unpacked --strip-components 1
diff -r prefix unpacked
cmp {"$root",prefix/share/doc/cardgolf}/THIRD-PARTY-NOTICES.txt
echo "The archive holds what is installed"

prefix/bin/cardgolf score "4 4 2 10 / 4 4 -5 9" --json | grep -q '"score": *6'
cp -r "$root/tests/install/consumer" "$root"/examples/minimal/play.c* "$root/examples/sdl" .
mv play.c play.cpp consumer

# Each run is dealt other cards.
shows_totals() {
  [[ $(grep -cE '^Player [12]: -?[0-9]+$') == 2 ]]
}

consume() {
  quietly cmake -S consumer -B "$1" -G Ninja "${@:2}"
  quietly cmake --build "$1"
  "$1/shared_c" | shows_totals
  "$1/static_c" | shows_totals
  "$1/core_cpp" >/dev/null
}
consume found -DCMAKE_PREFIX_PATH="$work/prefix"
echo "find_package works"

PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name cardgolf.pc)")
export PKG_CONFIG_PATH
read -ra shared <<<"$(pkg-config --cflags --libs cardgolf)"
read -ra static <<<"$(pkg-config --static --cflags --libs cardgolf)"
cc -std=c99 -pedantic-errors -Wall -Wextra -Werror consumer/play.c "${shared[@]}" -o shared
cc -std=c99 consumer/play.c -static "${static[@]}" -o static
LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./shared | shows_totals
./static | shows_totals
make -s -C sdl
echo "pkg-config works"

nm --demangle static >symbols
grep -q cardgolf_game_apply symbols
if grep -i verifier symbols >&2; then
  echo "A static game that never verifies has these symbols of the verifier" >&2
  exit 1
fi
if grep -w cardgolf symbols >&2; then
  echo "The static library would share these symbols with a host's own copy of the core" >&2
  exit 1
fi

consume fetched -DCARDGOLF_URL="file://$root" -DCARDGOLF_TAG="$(git -C "$root" rev-parse HEAD)"
echo "FetchContent works"
