#!/usr/bin/env bash
# Prints the folder that has pytest and ruff, after installing them there if they are missing.
set -euo pipefail

packages=(pytest==8.4.2 ruff==0.14.0)
venv=${CARDGOLF_TOOLS:-$HOME/.cache/cardgolf}/checks
if [[ $(cat "$venv/installed" 2>/dev/null) != "${packages[*]}" ]]; then
  echo "Installing with pip into $venv: ${packages[*]}" >&2
  python3 -m venv --clear "$venv" >&2
  "$venv/bin/pip" install -q --disable-pip-version-check "${packages[@]}" >&2
  echo "${packages[*]}" >"$venv/installed"
fi
echo "$venv/bin"
