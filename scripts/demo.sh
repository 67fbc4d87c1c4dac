#!/usr/bin/env bash
# Builds cardgolf and has two bots play each game to its scorecard.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh build
cmake --preset release >/dev/null
cmake --build --preset release
for game in play_nine six_card_golf golf_go; do
  build/release/cardgolf play --game "$game" --seed 1 --seat expert --seat medium </dev/null
done
echo
echo "To play yourself: build/release/cardgolf play"
