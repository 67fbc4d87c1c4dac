#!/usr/bin/env bash
# Runs the quick start in a new project outside the checkout, on the crate as `cargo package` makes
# it and then on a git URL of the last commit. Each builds the C library afresh.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

play() {
  local name=$1
  shift
  cargo new --quiet --vcs none "$name"
  cp "$root/bindings/rust/examples/quick_start.rs" "$name/src/main.rs"
  (cd "$name" && cargo add --quiet cardgolf "$@" && cargo run --quiet) | grep '^Totals: '
}

cargo package --quiet --locked --no-verify --allow-dirty --manifest-path "$root/Cargo.toml" \
  --target-dir "$scratch/target"
mkdir unpacked
tar --extract --strip-components=1 --directory unpacked --file target/package/cardgolf-*.crate

play from_package --path "$scratch/unpacked"
play from_git --git "file://$root" --rev "$(git -C "$root" rev-parse HEAD)"
