#!/usr/bin/env bash
# Installs the package as a user would, outside the checkout, and plays a game: first a wheel that
# is built from the source archive, then the last commit by its git URL. Each compiles the library.
# Usage: test-install.sh [PYTHON], where PYTHON is another interpreter for the git URL.
set -euo pipefail
# shellcheck source=bindings/python/common.sh
source "$(dirname "$0")/common.sh"

use_environment test
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python -m build --quiet --outdir "$scratch/dist" .
cp bindings/python/examples/quick_start.py "$scratch"
cd "$scratch"

install_and_play() {
  echo "Installing $2 on $("$1" --version)"
  "$1" -m venv --clear user
  user/bin/python -m pip install --quiet --no-compile "$2"
  user/bin/python -I quick_start.py
}

install_and_play python dist/*.whl
install_and_play "${1:-python}" "git+file://$root"
