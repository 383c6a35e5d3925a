# Finds or installs what build.sh needs. Downloads go to a cache that all checkouts share.

TOOLS="${KEYLIGHT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/keylight}"
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0

have() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

need_npm_packages() {
  have node && have npm || fail "install Node.js 20.19 or later, with npm (https://nodejs.org)"
  # npm writes this file last, so it dates the installed tree.
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    npm ci --ignore-scripts >&2
  fi
  PATH="$PWD/node_modules/.bin:$PATH"
}

# Deno, Bun and the like are large, so they stay out of the install that builds the package.
need_test_runtimes() {
  local folder=tests/runtimes
  [ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ] && return
  (cd $folder && npm ci --ignore-scripts >&2 && node node_modules/bun/install.js)
}

has_wasm_target() {
  have rustc && have cargo && [ -d "$(rustc --print target-libdir --target $WASM_TARGET)" ]
}

need_rust() {
  has_wasm_target && return
  local conda="$TOOLS/rust-$CONDA_RUST"
  if [ ! -x "$conda/bin/cargo" ]; then
    have rustup && rustup target add $WASM_TARGET >&2 && return
    have micromamba || fail "install Rust with its $WASM_TARGET target (https://rustup.rs), or micromamba"
    micromamba create -y -q -p "$conda" -c conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" >&2
  fi
  PATH="$conda/bin:$PATH"
}

need_rust_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  have rustup && rustup component add clippy rustfmt || fail "install clippy and rustfmt"
}

# The command must have exactly the version of the crate in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  local root="$TOOLS/wasm-bindgen-$version"
  PATH="$root/bin:$PATH"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  have cc || fail "install a C compiler (build-essential, or Xcode's command line tools)"
  # Unoptimised, it installs several times faster and still runs in a second.
  cargo install wasm-bindgen-cli --version "$version" --locked --debug --bin wasm-bindgen \
    --root "$root" >&2
}

# Prints the path of chromium, firefox or webkit's driver. CHROMIUM, FIREFOX and WEBKIT override the search.
find_browser() {
  local candidates candidate
  case $1 in
    chromium) candidates=("${CHROMIUM:-}" chromium chromium-browser google-chrome
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome") ;;
    firefox) candidates=("${FIREFOX:-}" firefox-esr firefox
      /Applications/Firefox.app/Contents/MacOS/firefox) ;;
    webkit) candidates=("${WEBKIT:-}" WebKitWebDriver) ;;
  esac
  for candidate in "${candidates[@]}"; do
    [ -n "$candidate" ] && command -v "$candidate" && return
  done
  return 1
}

install_debian_packages() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  have apt-get && "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

# Takes the browser's name and its Debian package.
need_browser() {
  find_browser "$1" >/dev/null || install_debian_packages "$2" ||
    fail "install $1, or give its path in $(echo "$1" | tr a-z A-Z)"
}

# WebKit has no headless mode, so it runs on a virtual display. Its run is served over HTTPS.
need_webkit() {
  need_browser webkit webkit2gtk-driver
  have Xvfb && have openssl || install_debian_packages xvfb openssl || fail "install Xvfb and OpenSSL"
}
