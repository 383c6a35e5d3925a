#!/usr/bin/env bash
set -eo pipefail
cd "$(dirname "$0")"
. scripts/tools.sh

usage() {
  cat <<'END'
./build.sh                      build the package into dist/ and the page into site/
./build.sh serve                build, then serve the page (PORT sets the port)
./build.sh test                 run the linters and every test
./build.sh package              build dist/ only
./build.sh train CORPORA        rebuild models/default.klm
./build.sh train-languages CORPORA FREQUENCIES
                                rebuild models/languages.klm and models/packs/
./build.sh evaluate-languages CORPORA
                                print F1 and detection for the other languages
./build.sh train-papers CORPORA rebuild models/papers/
./build.sh experiments CORPORA  repeat the papers' experiments into docs/papers.md
./build.sh evaluate CORPORA     print precision, recall and F1 for each corpus
./build.sh train-themes CORPORA rebuild the table of keyphraseness; evaluate-themes scores themes
./build.sh bench CORPORA        time Keylight and its peers in Node and Chromium
END
}

# Takes a name for the folder under build/, and the Cargo features.
build_wasm() {
  need_rust
  need_wasm_bindgen
  # Panic messages name source files, and must not name this machine's folders.
  local remap="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
  # LLVM inlines and unrolls sparingly, for a smaller download. Hot helpers ask with #[inline].
  local llvm="-inline-threshold=40 -unroll-runtime=false -unroll-allow-partial=false"
  # A crate that declares both cdylib and rlib loses link-time optimisation. In one folder, the
  # two builds would replace each other on every run.
  cargo rustc --locked --lib --release --target $WASM_TARGET --features "$2" --crate-type cdylib \
    --target-dir "target/$1" --config "target.$WASM_TARGET.rustflags=['$remap']" \
    -- -C llvm-args="$llvm"
  local compiled=target/$1/$WASM_TARGET/release/keylight.wasm out=build/$1
  # The steps below take many seconds, and have nothing to do unless the crate changed.
  cmp -s "$compiled" "$out/compiled.wasm" && return
  wasm-bindgen --target web --omit-default-module-path --experimental-reset-state-function \
    --out-dir "$out" "$compiled"
  tsx scripts/optimize-wasm.ts "$out/keylight_bg.wasm" "$out/keylight.wasm"
  tsx scripts/compress.ts "$out/keylight.wasm"
  cp "$compiled" "$out/compiled.wasm"
}

# The maintainers' tool.
lab() {
  need_rust
  cargo run --locked --quiet --profile lab --features lab -- "$@"
}

build_package() {
  need_npm_packages
  build_wasm core wasm
  build_wasm extended wasm,collection,learn
  rm -rf dist
  # The core goes first, because other entries bundle it.
  tsx scripts/entries/core.ts
  for entry in scripts/entries/*.ts; do
    [ "$entry" = scripts/entries/core.ts ] || tsx "$entry"
  done
  tsc -p tsconfig.types.json
}

build_site() {
  build_package
  rm -rf site
  tsx scripts/build-site.ts
}

bench() {
  need_browser chromium chromium
  build_package
  (cd bench && npm ci --ignore-scripts --silent)
  cargo build --locked --release --target $WASM_TARGET --manifest-path bench/peers/Cargo.toml \
    --target-dir bench/peers/target
  wasm-bindgen --target web --omit-default-module-path --out-dir bench/peers/build \
    bench/peers/target/$WASM_TARGET/release/peers.wasm
  tsx bench/speed.ts "$@"
  tsx bench/languages.ts "$@"
}

lint() {
  need_rust_linters
  cargo fmt --check
  cargo clippy --locked --all-targets --all-features -- -D warnings
  cargo clippy --locked --target $WASM_TARGET --features wasm -- -D warnings
  prettier --check --log-level warn .
  eslint .
  tsc
}

run_tests() {
  need_browser chromium chromium
  need_browser firefox firefox-esr
  [ "$(uname)" != Linux ] || need_webkit
  build_site
  need_test_runtimes
  lint
  cargo test --locked --all-features
  node --import tsx --test --test-concurrency=1 tests/*/*.test.js
}

case "${1:-site}" in
  site) build_site ;;
  package) build_package ;;
  serve) build_site && exec tsx scripts/serve.ts ;;
  test) run_tests ;;
  train | train-* | experiments | evaluate | evaluate-* | score) lab "$@" ;;
  bench) shift && bench "$@" ;;
  help | --help | -h) usage ;;
  *) usage >&2 && exit 2 ;;
esac
