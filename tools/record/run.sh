#!/usr/bin/env bash
# run.sh RUNTIME FILE: runs a program. `./x record` sets the paths.
set -euo pipefail
runtime=$1 file=$2
export LC_ALL=C.UTF-8 PYTHONUTF8=1 CGO_ENABLED=0 GOTOOLCHAIN=local DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

# run_csharp FRAMEWORK PREFIX
run_csharp() {
  local sdk=$RUNTIMES/lib/dotnet references=() assembly
  for assembly in "$sdk"/packs/*.App.Ref/*/ref/*/*.dll; do references+=("-r:$assembly"); done
  work=$(mktemp -d)
  trap 'rm -r "$work"' EXIT
  "$sdk/dotnet" "$sdk"/sdk/*/Roslyn/bincore/csc.dll -nologo -nullable:enable -warn:9999 -warnaserror \
    -out:"$work/main.dll" "${references[@]}" "$file" >&2
  echo '{"runtimeOptions":{"framework":{"name":"'"$1"'","version":"10.0.0"}}}' >"$work/main.runtimeconfig.json"
  "$2/lib/dotnet/dotnet" "$work/main.dll"
}

# Swift needs its own system around it. Its /proc is mounted only for this process.
run_swift() {
  local sudo=()
  [ "$(id -u)" -eq 0 ] || sudo=(sudo)
  cp "$file" "$DEBIAN/tmp/main.swift"
  # shellcheck disable=SC2016
  "${sudo[@]}" unshare --mount --mount-proc="$DEBIAN/proc" chroot "$DEBIAN" sh -c 'cd /tmp &&
    swiftc -warnings-as-errors main.swift >&2 &&
    SWIFT_BACKTRACE=enable=no ./main "$(dpkg-query --show --showformat "\${Version}" swiftlang)"'
}

# A project of its own, with the versions of Urlens's lock file.
run_rust() {
  local project=target/record/rust versions
  mkdir -p "$project/src"
  cp Cargo.lock "$project"
  cp "$file" "$project/src/main.rs"
  printf '%s\n' '[package]' 'name = "line"' 'edition = "2024"' '[workspace]' \
    '[dependencies]' 'form_urlencoded = "*"' 'urlencoding = "*"' >"$project/Cargo.toml"
  cd "$project"
  versions=$(cargo tree --quiet --depth 1 --prefix none | sed '1d; s/ v/ /' | paste -s -d ,)
  cargo run --quiet -- "${versions//,/, }"
}

case $runtime in
  node) node "$file" ;;
  chromium) node tools/record/drivers/driver.js "$file" ;;
  python) "$RUNTIMES/bin/python" -B "$file" ;;
  php) "$PHP" -n "$file" ;;
  java) "$RUNTIMES/bin/java" "$file" ;;
  java17) "$MORE/bin/java" "$file" ;;
  tomcat) "$RUNTIMES/bin/java" -cp "$(printf '%s:' "$DEBIAN"/usr/share/java/tomcat10-*.jar)" "$file" ;;
  kotlin) CONDA_PREFIX=$MORE JAVA_HOME=$MORE/lib/jvm "$MORE/bin/kotlinc" -script "$file" ;;
  go) "$RUNTIMES/bin/go" run "$file" ;;
  csharp) run_csharp Microsoft.NETCore.App "$RUNTIMES" ;;
  aspnet) run_csharp Microsoft.AspNetCore.App "$MORE" ;;
  powershell) POWERSHELL_TELEMETRY_OPTOUT=1 DOTNET_ROOT=$MORE/lib/dotnet "$MORE/bin/pwsh" -NoProfile -File "$file" ;;
  ruby) "$RUNTIMES/bin/ruby" "$file" ;;
  rack3) "$RUNTIMES/bin/ruby" -I "$DEBIAN"/usr/share/rubygems-integration/all/gems/rack-3*/lib "$file" ;;
  rack2) "$RUNTIMES/bin/ruby" -I "$DEBIAN"/rack2/usr/share/rubygems-integration/all/gems/rack-2*/lib "$file" ;;
  swift) run_swift ;;
  dart) "$MORE/bin/dart" "$file" ;;
  rust) run_rust ;;
  shell) PATH=$CURL_BIN:$MORE/bin:$PATH bash "$file" ;;
esac
