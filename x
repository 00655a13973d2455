#!/usr/bin/env bash
# Builds, serves and tests Urlens, and installs whatever that needs.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tools/install.sh
source "$root/tools/install.sh"

usage() {
  cat <<'END'
./x serve [OPTION...]   build the page and serve it on http://127.0.0.1:8080 (or --port N)
./x build               write the release site to dist/
./x package             write the one-file page and an archive of the site to target/package/
./x size                measure the first load against its budget
./x test                run the core's tests and the browser tests
./x bench               measure speed, memory and size
./x fuzz [SECONDS]      fuzz each target, for ten minutes by default
./x record [PART]       record what the real programs do: curl, scripts, languages, code, signatures, spreadsheet, or all
./x record javascript   record only that language, and keep the answers of the others
./x tables              regenerate the tables of charsets and look-alike letters
./x lint                check formatting, lints and types
./x conformance DIR     run the outside test data in DIR
END
}

# The page never shows a panic's message, and leaving those out takes a rebuilt standard library.
# Cargo's options for that are unstable, so any other Rust builds the same page a little larger.
release() {
  local options=()
  need_trunk
  if [[ $(rustc --version) == "rustc $PINNED_RUST."* ]] && need_rust_source; then
    options=(
      RUSTC_BOOTSTRAP=1
      "CARGO_UNSTABLE_BUILD_STD=std,panic_abort"
      CARGO_UNSTABLE_PANIC_IMMEDIATE_ABORT=true
      CARGO_PROFILE_RELEASE_PANIC=immediate-abort
    )
  fi
  env ${options[@]+"${options[@]}"} trunk "$@" --release
}

build() { release build; }

package() {
  build
  need_node
  node tools/package/package.js
}

lint() {
  need_rust
  need_node
  need_program shellcheck shellcheck
  cargo fmt --check
  cargo clippy --locked --all-targets --all-features -- -D warnings
  cargo fmt --check --manifest-path tools/fuzz/Cargo.toml
  cargo clippy --locked --manifest-path tools/fuzz/Cargo.toml --target-dir target -- -D warnings
  cargo fmt --check --manifest-path tools/small-crc/Cargo.toml
  cargo clippy --locked --package crc32fast -- -D warnings
  cargo clippy --locked --all-features --target "$WASM" -- -D warnings
  RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps
  shellcheck -x x .ci/run tools/*.sh tools/record/*.sh tools/record/drivers/*.sh
  npm run --silent lint
  need_python tools/requirements-lint.txt
  ruff format --check --quiet tools
  ruff check --quiet tools
  mypy --strict --cache-dir target/mypy tools
  need_runtimes
  need_program rubocop rubocop
  need_program phpcs php-codesniffer
  tools/record/lint.sh
}

command=${1:-help}
[ $# -eq 0 ] || shift
[ "$command" != conformance ] || data=$(cd "${1:?name the data folder}" && pwd)
cd "$root"
case $command in
  serve) release serve "$@" ;;
  build) build ;;
  test)
    need_rust
    need_program curl curl
    cargo test --locked
    package
    need_browsers
    need_webkit
    npm test
    ;;
  bench)
    build
    need_browsers
    cargo bench --locked --quiet --bench core
    npm run --silent bench
    node tools/package/size.js
    ;;
  package) package ;;
  size) build; need_node; node tools/package/size.js ;;
  fuzz)
    need_rust
    has cargo-fuzz || cargo install --locked --root "$CACHE/cargo" cargo-fuzz
    for target in $(cargo fuzz list --fuzz-dir tools/fuzz); do
      # The core has no unsafe code to sanitise, and sanitisers need nightly Rust.
      cargo fuzz run --fuzz-dir tools/fuzz --sanitizer none "$target" -- \
        -dict=tools/fuzz/dictionary.txt -max_len=512 -timeout=5 -max_total_time="${1:-600}"
    done
    ;;
  record)
    need_rust
    [ "${1:-curl}" != curl ] || need_curl
    [ "${1:-scripts}" != scripts ] || { need_node && need_powershell; }
    [ "${1:-languages}" != languages ] || { need_browsers && need_runtimes && need_more_runtimes; }
    [ "${1:-spreadsheet}" != spreadsheet ] || need_program soffice libreoffice-calc-nogui
    [ "${1:-}" != javascript ] || need_browsers
    if [ "${1:-code}" = code ]; then
      need_node
      need_runtimes
      need_more_runtimes
      need_python tools/requirements-lint.txt
      need_python tools/record/requirements.txt
    fi
    cargo run --locked --quiet --profile test --example record -- "$@"
    if [ "${1:-signatures}" = signatures ]; then
      need_python tools/record/signatures/requirements.txt
      AWS_EC2_METADATA_DISABLED=true python -B tools/record/signatures/record.py >target/signatures.jsonl
      mv target/signatures.jsonl tests/recorded-signatures.jsonl
    fi
    ;;
  tables)
    mkdir -p target
    need_python tools/charset-tables/requirements.txt
    python -B tools/charset-tables/generate.py >target/tables.rs
    mv target/tables.rs src/charset/detect/tables.rs
    need_rust
    cargo run --locked --quiet --profile test --example confusables >target/confusables.rs
    mv target/confusables.rs src/findings/hosts/confusables.rs
    ;;
  lint) lint ;;
  conformance) need_rust; cargo run --locked --quiet --profile test --example conformance -- "$data" ;;
  help | -h | --help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
