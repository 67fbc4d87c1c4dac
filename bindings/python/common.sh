# shellcheck shell=bash
# Sourced by the scripts beside it, which then run in the root of the checkout.
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

# make_environment NAME FOLDER. PyPI's torch for Linux brings gigabytes of CUDA libraries, so
# training takes conda-forge's build for processors, with the Python that the package is built for.
make_environment() {
  if [[ $1 == training ]]; then
    micromamba create --yes --quiet --no-pyc --prefix "$2" -c conda-forge \
      "python=$(python3 -c 'import sysconfig; print(sysconfig.get_python_version())')" pip \
      'pytorch=2.13.0=cpu_generic*'
  else
    python3 -m venv "$2"
  fi
}

# use_environment test|bench|training: puts an environment with those requirements first on PATH.
use_environment() {
  local folder=${CARDGOLF_TOOLS:-$HOME/.cache/cardgolf}/python-$1
  local list=bindings/python/requirements-$1.txt
  if ! cmp -s "$list" "$folder/installed.txt"; then
    echo "Installing $list into $folder"
    make_environment "$1" "$folder"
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

# On a busy machine, the threads of torch would spend most of their time waiting for each other.
check_training() {
  use_environment training
  OMP_NUM_THREADS=1 python bindings/python/tests/check_training.py "$@"
}
