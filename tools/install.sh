# shellcheck shell=bash
# Finds or installs the tools that ./x needs. What is already installed is used as it is; the rest
# goes into a per-user cache, so that every clone shares it.

WASM=wasm32-unknown-unknown
CACHE=${URLENS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/urlens}
PATH=$CACHE/toolchain/bin:$CACHE/cargo/bin:$CACHE/node/bin:$PATH:$HOME/.cargo/bin
# The Rust that is installed where none is fit, and the one whose unstable options ./x knows.
PINNED_RUST=1.96
# What the locked Playwright asks for.
OLDEST_NODE=20

has() { command -v "$1" >/dev/null; }

fail() {
  echo "x: $*" >&2
  exit 1
}

conda_tool() { command -v micromamba || command -v mamba || command -v conda; }

# conda_prefix NAME PACKAGE...: installs the packages into $CACHE/NAME.
conda_prefix() {
  "$(conda_tool)" create --yes --quiet --prefix "$CACHE/$1" --override-channels --channel conda-forge "${@:2}"
  hash -r
}

as_root() { if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi; }

system_packages() {
  has apt-get || fail "please install: $*"
  as_root apt-get update -qq
  as_root apt-get install -y -qq "$@"
}

# need_program PROGRAM PACKAGE
need_program() { has "$1" || system_packages "$2"; }

# is_at_least OLDEST TEXT: whether the first version number in TEXT is OLDEST or newer.
is_at_least() {
  [[ $2 =~ [0-9]+(\.[0-9]+)+ ]] && printf '%s\n' "$1" "${BASH_REMATCH[0]}" | sort -C -V
}

need_rust() {
  need_program cc build-essential
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  if has rustc && is_at_least "$oldest" "$(rustc --version)"; then
    [ ! -d "$(rustc --print target-libdir --target "$WASM")" ] || return 0
    if ! conda_tool >/dev/null && has rustup; then
      rustup target add "$WASM"
      return
    fi
  fi
  conda_tool >/dev/null ||
    fail "please install Rust $oldest or newer with rustup (https://rustup.rs, or 'rustup update'), or micromamba"
  conda_prefix toolchain "rust=$PINNED_RUST" "rust-std-$WASM" trunk binaryen
}

need_rust_source() {
  local sysroot
  sysroot=$(rustc --print sysroot)
  if [ -d "$sysroot/lib/rustlib/src/rust/library" ]; then
    return
  elif [ -d "$sysroot/conda-meta" ]; then
    "$(conda_tool)" install --yes --quiet --prefix "$sysroot" --override-channels --channel conda-forge "rust-src=$PINNED_RUST"
  else
    has rustup && rustup component add rust-src
  fi
}

need_trunk() {
  need_rust
  has trunk || cargo install --locked --root "$CACHE/cargo" trunk --version '^0.21'
  # The command-line tool must be the very version of the crate.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH=$CACHE/wasm-bindgen-$version/bin:$PATH
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo install --locked --root "$CACHE/wasm-bindgen-$version" wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

has_new_node() { has npm && is_at_least "$OLDEST_NODE" "$(node --version)"; }

# Debian 12's own Node is too old, so it is not installed only to be refused.
apt_has_new_node() { has apt-cache && is_at_least "$OLDEST_NODE" "$(LC_ALL=C apt-cache policy nodejs | grep Candidate)"; }

need_node() {
  if ! has_new_node; then
    if conda_tool >/dev/null; then
      conda_prefix node "nodejs>=$OLDEST_NODE"
    elif apt_has_new_node; then
      system_packages nodejs npm
    fi
  fi
  has_new_node || fail "please install Node $OLDEST_NODE or newer (https://nodejs.org), or micromamba"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# first_program NAME...: prints the path of the first that exists.
first_program() {
  local name
  for name in "$@"; do command -v "$name" && return; done
}

need_browsers() {
  need_node
  local names=(chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  [ -n "${CHROMIUM:-}" ] || first_program "${names[@]}" >/dev/null || system_packages chromium
  CHROMIUM=${CHROMIUM:-$(first_program "${names[@]}")}
  names=(firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)
  [ -n "${FIREFOX:-}" ] || first_program "${names[@]}" >/dev/null || system_packages firefox-esr
  FIREFOX=${FIREFOX:-$(first_program "${names[@]}")}
  export CHROMIUM FIREFOX
}

find_webkit() {
  has WebKitWebDriver && has xvfb-run && has xauth &&
    first_program /usr/lib/*/webkit2gtk-4.*/MiniBrowser /usr/libexec/webkit2gtk-4.*/MiniBrowser
}

# Only Linux has a WebKit that can be driven, so elsewhere its tests are skipped.
need_webkit() {
  [ -n "${WEBKIT:-}" ] || find_webkit >/dev/null || (system_packages webkit2gtk-driver xvfb xauth) || true
  export WEBKIT=${WEBKIT:-$(find_webkit)}
  [ -z "$WEBKIT" ] || return 0
  [ -z "${REQUIRE_WEBKIT:-}" ] || fail "WebKit could not be installed"
  echo "x: skipping the WebKit tests, because WebKitGTK and its driver could not be installed" >&2
}

# need_python REQUIREMENTS
need_python() {
  if [ ! -x "$CACHE/python/bin/pip" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || system_packages python3-venv
    python3 -m venv "$CACHE/python"
  fi
  PATH=$CACHE/python/bin:$PATH
  pip install --quiet --disable-pip-version-check --requirement "$1"
}

# The languages whose functions the page models. PHP's libraries clash with the others'.
need_runtimes() {
  conda_tool >/dev/null || fail "please install micromamba, which fetches the runtimes"
  export RUNTIMES=$CACHE/runtimes PHP=$CACHE/php/bin/php
  [ -x "$RUNTIMES/bin/go" ] || conda_prefix runtimes python=3.14 ruby=4.0 go=1.26 openjdk=25 dotnet-sdk=10
  [ -x "$PHP" ] || conda_prefix php php=8.5
}

need_curl() {
  conda_tool >/dev/null || fail "please install micromamba, which fetches curl"
  export CURL_BIN=$CACHE/curl/bin
  [ -x "$CURL_BIN/curl" ] || conda_prefix curl curl=8
}

need_powershell() {
  conda_tool >/dev/null || fail "please install micromamba, which fetches PowerShell"
  export POWERSHELL=$CACHE/powershell/bin/pwsh
  [ -x "$POWERSHELL" ] || conda_prefix powershell powershell=7
}

# Only recording needs these. Swift, Rack 3 and Tomcat come from a Debian 13 of their own, of 3 GB.
need_more_runtimes() {
  need_curl
  export MORE=$CACHE/more-runtimes DEBIAN=$CACHE/trixie
  [ -x "$MORE/bin/dart" ] ||
    conda_prefix more-runtimes dart-sdk=3.12 jq=1.8 openjdk=17 kotlin powershell dotnet-aspnetcore=10
  [ ! -d "$DEBIAN/rack2" ] || return 0
  if [ ! -x "$DEBIAN/usr/bin/apt-get" ]; then
    system_packages debootstrap
    as_root debootstrap --variant=minbase trixie "$DEBIAN"
  fi
  as_root chroot "$DEBIAN" sh -ec 'cd /tmp
    apt-get install -y -qq --no-install-recommends swiftlang swiftlang-dev libc6-dev libstdc++-14-dev ruby-rack libtomcat10-java
    sed s/trixie/bookworm/ /etc/apt/sources.list >/etc/apt/sources.list.d/bookworm.list
    apt-get update -qq
    apt-get download -qq ruby-rack/bookworm
    dpkg --extract ruby-rack_2*.deb /rack2'
}
