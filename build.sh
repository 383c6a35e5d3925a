#!/usr/bin/env bash
set -eo pipefail
cd "$(dirname "$0")"
. scripts/tools.sh

usage() {
  cat <<'END'
./build.sh                  build the package into dist/ and the page into site/
./build.sh serve            build, then serve the page (PORT sets the port)
./build.sh test             run the linters and every test
./build.sh package          build dist/ only
END
}

build_package() {
  need_npm_packages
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

lint() {
  prettier --check --log-level warn .
  eslint .
  tsc
}

run_tests() {
  need_browser chromium chromium
  need_browser firefox firefox-esr
  build_site
  lint
  node --import tsx --test --test-concurrency=1 tests/*/*.test.js
}

case "${1:-site}" in
  site) build_site ;;
  package) build_package ;;
  serve) build_site && exec tsx scripts/serve.ts ;;
  test) run_tests ;;
  help | --help | -h) usage ;;
  *) usage >&2 && exit 2 ;;
esac
