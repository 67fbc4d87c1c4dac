#!/usr/bin/env bash
# Compiles the drop-in alone in a folder, and plays the golden games on it.
# Usage: tests/install/drop-in.sh [gcc] [clang] [mingw] [wasm]   By default, all.
set -euo pipefail
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
"$root/scripts/setup.sh" build
# The other checks compile with Debian's fmt, which is more lenient than the pinned one.
pinned_fmt=$("$root/scripts/conda-tool.sh" fmt)
quietly cmake -S "$root" -B build -G Ninja -DCARDGOLF_BUILD_PROGRAM=OFF \
  -DFETCHCONTENT_SOURCE_DIR_CARDGOLF_FMT="$pinned_fmt"
quietly cmake --build build --target drop_in
cp build/drop-in/* "$root"/tests/golden/{golden.c,games.tsv,records.jsonl} .

# golden C_COMPILER CXX_COMPILER OUTPUT [FLAGS...]
golden() {
  "$1" -c golden.c
  "$2" -std=c++20 -Wall -Wextra -Werror -MD -c cardgolf.cpp "${@:4}"
  if grep -E '/(fmt|rapidjson)/' cardgolf.d; then
    echo "The drop-in reads these installed headers" >&2
    return 1
  fi
  "$2" golden.o cardgolf.o -o "$3" "${@:4}"
}

# beside_fmt VERSION [FLAGS...] links a host that has that fmt with the compiled drop-in.
beside_fmt() {
  g++ -DFMT_HEADER_ONLY -I. "${@:2}" "$here/own-fmt/host.cpp" cardgolf.o -o host
  ./host | diff - <(echo "fmt $1")
}

(($#)) || set -- gcc clang mingw wasm
for compiler; do
  case $compiler in
    gcc)
      golden gcc g++ golden
      expect_private_symbols cardgolf.o
      beside_fmt 9
      beside_fmt 12 -I"$pinned_fmt/include"
      run=(./golden)
      ;;
    clang)
      "$root/scripts/setup.sh" clang
      golden clang-19 clang++-19 golden -stdlib=libc++ -fno-rtti -include "$here/macros/unreal.h"
      run=(./golden)
      ;;
    mingw)
      "$root/scripts/setup.sh" wine
      golden x86_64-w64-mingw32-{gcc,g++}-posix golden.exe -static
      run=("$root/scripts/wine.sh" golden.exe)
      ;;
    wasm)
      PATH=$PATH:$("$root/scripts/conda-tool.sh" emscripten)/bin
      golden emcc em++ golden.js -fwasm-exceptions -Wno-unused-command-line-argument \
        -sNODERAWFS -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH
      run=(node golden.js)
      ;;
    *)
      echo "unknown compiler: $compiler" >&2
      exit 2
      ;;
  esac
  echo -n "The drop-in under $compiler: "
  "${run[@]}" games.tsv records.jsonl
done
