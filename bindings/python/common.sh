# shellcheck shell=bash
# Sourced by the scripts beside it, which then run in the root of the checkout.
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

# use_environment test|bench: puts a virtual environment with those requirements first on PATH.
use_environment() {
  local folder=${CARDGOLF_TOOLS:-$HOME/.cache/cardgolf}/python-$1
  local list=bindings/python/requirements-$1.txt
  if ! cmp -s "$list" "$folder/installed.txt"; then
    echo "Installing $list into $folder"
    python3 -m venv "$folder"
    "$folder/bin/python" -m pip install --quiet --no-compile --requirement "$list"
    cp "$list" "$folder/installed.txt"
  fi
  unset PYTHONDONTWRITEBYTECODE # Only what gets imported is compiled, and it should be kept.
  export PATH=$folder/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
}

# Builds the package in build/python, and makes it importable without touching the environment.
build_package() {
  rm -rf build/python-site
  python -m pip install --quiet --no-build-isolation --no-deps --target build/python-site \
    -C build-dir=build/python -C cmake.define.CARDGOLF_WERROR=ON \
    -C cmake.define.CMAKE_EXPORT_COMPILE_COMMANDS=ON .
  export PYTHONPATH=$PWD/build/python-site
}
