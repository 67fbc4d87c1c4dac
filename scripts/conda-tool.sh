#!/usr/bin/env bash
# Prints the folder that holds a package of conda-forge, after installing it there if it is missing.
# Usage: scripts/conda-tool.sh NAME   with one of the names listed below.
set -euo pipefail

declare -A versions=([actionlint]=1.7.12 [cmake]=4.4.4 [emscripten]=3.1.58 [fmt]=12.2.0)
version=${versions[$1]}
prefix=${CARDGOLF_TOOLS:-$HOME/.cache/cardgolf}/$1
if ! compgen -G "$prefix/conda-meta/$1-$version-*" >/dev/null; then
  echo "Installing with micromamba into $prefix: $1 $version" >&2
  micromamba create --yes --quiet --prefix "$prefix" -c conda-forge "$1=$version" >&2
fi
echo "$prefix"
