# shellcheck shell=bash disable=SC2034
# Moves a script to an empty folder outside the checkout, which is removed when the script ends.
root=$(cd "$(dirname "$0")/../.." && pwd)
here=$root/tests/install
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

# Shows a command's output only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && return 1; }
}

# Fails if an object or archive has a symbol in a dependency's own namespace.
expect_private_symbols() {
  nm --demangle "$1" >"$work/symbols"
  if grep -wE 'fmt|rapidjson' "$work/symbols" >&2; then
    echo "$1 has these symbols of a dependency" >&2
    return 1
  fi
}
