# Builds and tests the library and the program on each desktop system. .ci/run has the full checks.
name: build
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # CMake picks g++, Apple's clang and MSVC.
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      # The fixtures are compared byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCARDGOLF_BUILD_TESTS=ON
      - run: cmake --build build --config Release --parallel 3
      # Windows looks for cardgolf.dll on the PATH.
      - run: PATH="$PWD/build/Release:$PATH" ctest --test-dir build -C Release --output-on-failure -j 3
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install pytest==8.4.2
      - run: CARDGOLF_PROGRAM=$(find build -type f -name cardgolf -o -name cardgolf.exe) pytest -q tests/cli
        env:
          PYTHONUTF8: 1
