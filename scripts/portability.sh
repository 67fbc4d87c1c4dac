#!/usr/bin/env bash
# Shows that the golden games and the bots' choices are identical on every platform that the manual
# lists, and that the program passes its tests on Windows, by way of Wine.
# Usage: scripts/portability.sh [PLATFORM...]
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh build clang wine cross

# check NAME SYSTEM C_COMPILER CXX_COMPILER [EMULATOR...]
check() {
  local folder=build/cross/$1
  cmake -S . -B "$folder" -G Ninja -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$3" \
    -DCMAKE_CXX_COMPILER="$4" -DCARDGOLF_BUILD_PROGRAM=OFF >/dev/null
  cmake --build "$folder" --target cardgolf
  "$3" -std=c99 -Iinclude tests/golden/golden.c -L"$folder" -lcardgolf -o "$folder/golden.exe"
  echo -n "$1: "
  LD_LIBRARY_PATH=$folder "${@:5}" "$folder/golden.exe" tests/golden/{games.tsv,records.jsonl}
  "$3" -std=c99 -Iinclude tests/bots/choices.c -L"$folder" -lcardgolf -o "$folder/choices.exe"
  echo -n "$1: "
  LD_LIBRARY_PATH=$folder "${@:5}" "$folder/choices.exe" tests/bots/choices.tsv >/dev/null
}

(($#)) || set -- gcc clang aarch64 s390x mingw mingw-program wasm
for platform; do
  case $platform in
    gcc) check gcc Linux gcc g++ ;;
    clang) check clang Linux clang-19 clang++-19 ;;
    aarch64 | s390x)
      triple=$platform-linux-gnu
      check "$platform" Linux "$triple-gcc" "$triple-g++" "qemu-$platform" -L "/usr/$triple"
      ;;
    mingw) check mingw Windows x86_64-w64-mingw32-{gcc,g++}-posix scripts/wine.sh ;;
    mingw-program) tests/cli/on-wine.sh ;;
    wasm) bindings/typescript/test.sh ;;
    *)
      echo "unknown platform: $platform" >&2
      exit 2
      ;;
  esac
done
