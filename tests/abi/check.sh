#!/usr/bin/env bash
# Holds a shared library to the released ABI. Usage: tests/abi/check.sh [--update] LIBRARY
# --update records additions; never use it to get past a change or a removal.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
library=${!#}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

nm -D --defined-only "$library" | awk '{print $3}' | LC_ALL=C sort >"$work/exports.txt"

# The library is built without debug information, and its glue is compiled against cardgolf.h. So
# abidiff reads the types from empty definitions of that header's functions, and one variable for
# each of its enumerations, whose values no function's type mentions.
{
  echo '#include "cardgolf.h"'
  cc -E -P -DCARDGOLF_BUILDING "$root/include/cardgolf.h" | tr '\n' ' ' | tr ';' '\n' |
    sed -nE 's/.*visibility\("default"\)\)\) (.*)/\1 {}/p; s/^ *enum (cardgolf_\w+) \{.*/enum \1 \1_enum;/p'
} >"$work/abi.c"
(cd "$work" && cc -g -shared -fPIC -w -I"$root/include" abi.c -o abi.so)

if [[ $1 == --update ]]; then
  cp "$work/exports.txt" "$here"
  (cd "$work" && abidw --no-show-locs --no-comp-dir-path --no-corpus-path --no-architecture \
    --no-elf-needed abi.so) >"$here/baseline.abi"
fi

diff "$here/exports.txt" "$work/exports.txt"
nm -D --defined-only "$work/abi.so" | awk '$2 == "T" {print $3}' | LC_ALL=C sort |
  diff - "$work/exports.txt"
abidiff --no-architecture "$here/baseline.abi" "$work/abi.so"
readelf -d "$library" >"$work/dynamic"
grep -q 'soname: \[libcardgolf.so.1\]' "$work/dynamic"
if grep NEEDED "$work/dynamic" | grep -vE '\[(libstdc\+\+|libm|libgcc_s|libc|ld-linux.*)\.so'; then
  echo "The library needs more than the C and C++ run-time libraries." >&2
  exit 1
fi
echo "The ABI is unchanged: $(wc -l <"$here/exports.txt") functions"
