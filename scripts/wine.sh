#!/usr/bin/env bash
# Runs a program that MinGW built. Usage: scripts/wine.sh PROGRAM [ARGUMENT...]
set -euo pipefail

for library in libstdc++-6.dll libwinpthread-1.dll; do
  WINEPATH+=";$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library)")"
done
# Wine's folder links to /, and Cargo follows links, so it stays out of the checkout.
export WINEPREFIX=${CARDGOLF_TOOLS:-$HOME/.cache/cardgolf}/wine WINEDEBUG=-all WINEPATH
mkdir -p "$WINEPREFIX"
exec wine "$@"
