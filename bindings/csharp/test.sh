#!/usr/bin/env bash
# Tests the C# package on Mono and on .NET 10, with the shared library in build/dev.
set -euo pipefail
cd "$(dirname "$0")/../.."
here=bindings/csharp
export LD_LIBRARY_PATH=$PWD/build/dev

echo "Mono"
mono=build/csharp/mono
mkdir -p $mono
mcs -unsafe -warnaserror -target:library -out:$mono/Cardgolf.Managed.dll $here/src/*.cs
mcs -warnaserror -reference:$mono/Cardgolf.Managed.dll -main:Runner -out:$mono/Tests.exe \
  $here/tests/*.cs $here/quickstart/Program.cs
mono $mono/Tests.exe

# This SDK would have to download .NET Standard's reference pack; test-install.sh builds for that.
echo ".NET 10"
$here/dotnet.sh 10 build $here/tests --disable-build-servers --verbosity quiet \
  --configuration Release --configfile $here/tests/nuget.config -p:CardgolfFramework=net10.0
$here/dotnet.sh 10 build/csharp/bin/Tests/release/Tests.dll
