#!/usr/bin/env bash
# Usage: dotnet.sh MAJOR ARGUMENTS...
# Runs conda-forge's .NET SDK of that major version, which is installed first if it is missing.
set -euo pipefail

major=$1
shift
prefix=${CARDGOLF_TOOLS:-$HOME/.cache/cardgolf}/dotnet$major
export DOTNET_ROOT=$prefix/lib/dotnet
if [[ ! -x $DOTNET_ROOT/dotnet ]]; then
  echo "Installing the .NET $major SDK from conda-forge into $prefix" >&2
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "dotnet-sdk=$major" >&2
fi

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_LTTNG=0
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
exec "$DOTNET_ROOT/dotnet" "$@"
