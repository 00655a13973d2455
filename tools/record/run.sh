#!/usr/bin/env bash
# run.sh FILE [ARGUMENT...]: runs a program in the runtime for its extension. `./x record` sets the paths.
set -euo pipefail
file=$1
shift
export LC_ALL=C.UTF-8 PYTHONUTF8=1 CGO_ENABLED=0 GOTOOLCHAIN=local DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

run_csharp() {
  local home=$RUNTIMES/lib/dotnet references=() assembly
  for assembly in "$home"/packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll; do references+=("-r:$assembly"); done
  work=$(mktemp -d)
  trap 'rm -r "$work"' EXIT
  "$home/dotnet" "$home"/sdk/*/Roslyn/bincore/csc.dll -nologo -nullable:enable -warn:9999 -warnaserror \
    -out:"$work/main.dll" "${references[@]}" "$file" >&2
  echo '{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"10.0.0"}}}' >"$work/main.runtimeconfig.json"
  "$home/dotnet" "$work/main.dll"
}

case $file in
  *.js) node "$file" "$@" ;;
  *.py) "$RUNTIMES/bin/python" -B "$file" ;;
  *.php) "$PHP" -n "$file" ;;
  *.java) "$RUNTIMES/bin/java" "$file" ;;
  *.go) "$RUNTIMES/bin/go" run "$file" ;;
  *.cs) run_csharp ;;
  *.rb) "$RUNTIMES/bin/ruby" "$file" ;;
esac
