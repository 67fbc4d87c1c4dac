#!/usr/bin/env bash
# Holds a shared library and cardgolf.h to release 1.0's ABI, which may only be added to.
# Usage: tests/abi/check.sh LIBRARY
set -euo pipefail
export LC_ALL=C
here=$(dirname "$0")
library=$1

fail() {
  echo "$1" >&2
  exit 1
}

declared=$(python3 "$here/check_header.py" "$here/../../include/cardgolf.h")
exported=$(nm -D --defined-only --without-symbol-versions "$library" |
  awk '$2 != "A" {print $3}' | sort) # Each symbol version is itself listed, as an A.
dynamic=$(readelf -d "$library")

comm -23 "$here/exports.txt" - <<<"$exported" | grep . &&
  fail "The library no longer exports these functions of release 1.0."
diff <(echo "$declared") - <<<"$exported" ||
  fail "The header's functions (<) differ from the library's exports (>)."
grep -qF 'soname: [libcardgolf.so.1]' <<<"$dynamic" || fail "The SONAME is not libcardgolf.so.1."
grep NEEDED <<<"$dynamic" | grep -vE '\[(libstdc\+\+|libm|libgcc_s|libc|ld-linux.*)\.so' &&
  fail "The library needs more than the C and C++ run-time libraries."
echo "The ABI keeps release 1.0's $(wc -l <"$here/exports.txt") functions, of $(wc -l <<<"$exported")"
