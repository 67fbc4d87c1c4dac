#!/usr/bin/env bash
# Builds the program with MinGW, and runs its tests under Wine. Any arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/../.."
scripts/setup.sh build wine

tools=${CARDGOLF_TOOLS:-$HOME/.cache/cardgolf}
folder=build/cross/mingw-program
mingw=x86_64-w64-mingw32

# Debian has no MinGW build of libuv or utf8proc, so this unpacks its source packages of them.
unpack_sources() (
  mkdir -p "$1/lists/partial" && cd "$1"
  sed 's/^Types: deb$/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >debian.sources
  apt=(apt-get -qq -o "Dir::Etc::SourceParts=$PWD" -o "Dir::State::Lists=$PWD/lists"
    -o "Dir::Cache=$PWD")
  "${apt[@]}" update
  "${apt[@]}" source --download-only libuv1 utf8proc
  for name in libuv utf8proc; do
    mkdir -p $name && tar -xf $name*.orig.tar.* -C $name --strip-components=1
  done
)

[[ -d $tools/sources/utf8proc ]] || unpack_sources "$tools/sources"
cmake -S . -B $folder -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_C_COMPILER=$mingw-gcc-posix -DCMAKE_CXX_COMPILER=$mingw-g++-posix \
  -DCMAKE_RC_COMPILER=$mingw-windres -DCARDGOLF_WERROR=ON \
  -DFETCHCONTENT_SOURCE_DIR_CARDGOLF_LIBUV="$tools/sources/libuv" \
  -DFETCHCONTENT_SOURCE_DIR_CARDGOLF_UTF8PROC="$tools/sources/utf8proc" >/dev/null
cmake --build $folder --target cardgolf_program
$mingw-gcc-posix tests/cli/exec_bot.c -o $folder/exec_bot.exe

# Wine's services would otherwise start with each test, and hold its pipes open.
export WINEPREFIX=$tools/wine WINEDEBUG=-all LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
wineserver --persistent=30 || true
wineboot >/dev/null 2>&1
CARDGOLF_PROGRAM=$folder/cardgolf.exe "$(scripts/python-tools.sh)/pytest" -q "${@:-tests/cli}"
