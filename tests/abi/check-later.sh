#!/usr/bin/env bash
# Holds a shared library and cardgolf.h to the releases after 1.0, which have a folder each here.
# Every function that was added after 1.0 has the symbol version of its release, so a program that
# calls one is refused at its start by an older library. Release 1.0's functions have no version.
# Usage: tests/abi/check-later.sh LIBRARY
set -euo pipefail
export LC_ALL=C
here=$(dirname "$0")

fail() {
  echo "$1" >&2
  exit 1
}

exported=$(nm -D --defined-only "$1" | awk '$2 != "A" {print $3}' | sort)
grep -v @ <<<"$exported" | diff "$here/exports.txt" - ||
  fail "Only release 1.0's functions (<) have no symbol version (>). See capi/exports.map."

for baseline in "$here"/*/baseline.abi; do
  release=$(basename "$(dirname "$baseline")")
  python3 "$here/check_header.py" "$here/../../include/cardgolf.h" "$baseline" >/dev/null
  sed -n "s/@@CARDGOLF_$release\$//p" <<<"$exported" | sort | diff "$here/$release/exports.txt" - ||
    fail "Release $release's functions (<) differ from those with its symbol version (>)."
  echo "The ABI keeps the $(wc -l <"$here/$release/exports.txt") functions that release $release added"
done
