#!/usr/bin/env bash
# Builds the npm package into bindings/typescript/dist. `npm run build` runs this.
set -euo pipefail
cd "$(dirname "$0")/../.."
here=bindings/typescript

if ! command -v emcmake >/dev/null; then
  emscripten=${CARDGOLF_TOOLS:-$HOME/.cache/cardgolf}/emscripten
  if [[ ! -x $emscripten/bin/emcmake ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "cardgolf: building needs Emscripten 3.1.58 on PATH, or micromamba to install it" >&2
      exit 1
    fi
    echo "cardgolf: installing Emscripten 3.1.58 from conda-forge in $emscripten" >&2
    micromamba create --yes --quiet --prefix "$emscripten" -c conda-forge emscripten=3.1.58 >&2
  fi
  PATH=$PATH:$emscripten/bin
fi

# Progress goes to stderr, because `npm pack` prints its result on stdout.
exec >&2
[[ -f build/wasm/Makefile || -f build/wasm/build.ninja ]] || emcmake cmake -S $here -B build/wasm
cmake --build build/wasm --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"

rm -rf $here/dist
tsc -p $here
install -m 644 build/wasm/cardgolf.wasm $here/dist/
