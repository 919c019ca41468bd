#!/usr/bin/env bash
set -euo pipefail

usage() {
  cat <<'TEXT'
Usage: ./build.sh [COMMAND]

  build                 the site, the one-file pages, ringside and ringside-serve (default)
  serve [FLAG...]       build, then run ringside-serve with these flags
  edge                  build, and add the Cloudflare Worker
  package [OS/ARCH...]  release archives and their checksums
  test                  install what is missing, then lint and run every test
  lint                  only the linters and the type checker
  bench [go]            benchmark the page in a browser, or the solvers in Go

Everything is written to dist/, or to the folder in RINGSIDE_DIST.
TEXT
}

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'build.sh: %s\n' "$*" >&2; exit 2; }
have() { command -v "$1" >/dev/null; }

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
dist=${RINGSIDE_DIST:-$root/dist}
[[ $dist == /* ]] || dist=$PWD/$dist
export RINGSIDE_DIST=$dist

# A copy of the sources inside some other repository must not take its version.
version() {
  { [[ -e $root/.git ]] && git -C "$root" describe --tags --always --dirty 2>/dev/null; } || echo dev
}

build_target() {
  [[ $1 == edge ]] || set_up_bundles
  say "Building $1 in $dist"
  (cd "$root" && GOOS='' GOARCH='' go run ./web/internal/cmd/build "$dist" "$(version)" "$@")
}

have_node() { have npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; }

# Takes a folder, and flags for npm.
npm_install() {
  [[ ! $root/$1/node_modules/.package-lock.json -nt $root/$1/package-lock.json ]] || return 0
  say "Installing the npm packages in $1/"
  (cd "$root/$1" && npm ci --include=dev "${@:2}" >&2)
}

need_node() { have_node || fail "this command needs Node.js 20 or later, with npm: https://nodejs.org/"; }

install_npm_packages() {
  need_node
  npm_install web
  npm_install web/bundles --ignore-scripts
}

# The page's editor, compiler and interpreter come from npm. All else is built without them.
set_up_bundles() {
  if [[ ${RINGSIDE_NO_TOOLCHAINS:-} ]]; then
    say "RINGSIDE_NO_TOOLCHAINS is set, so the page will not run programs"
  elif ! have_node; then
    say "Node.js 20 or later, with npm, is missing, so the page will not run programs: https://nodejs.org/"
    export RINGSIDE_NO_TOOLCHAINS=1
  elif ! npm_install web/bundles --ignore-scripts; then
    [[ $command != package ]] || fail "npm could not install the toolchains that a release includes"
    say "npm could not install the toolchains, so the page will not run programs"
    export RINGSIDE_NO_TOOLCHAINS=1
  fi
}

# Prints the path of the first of these programs that exists, or nothing.
find_program() {
  for name; do command -v "$name" && return; done
  return 0
}

# The headless shell opens a page with less work. Benchmarks measure the whole browser.
chromium_package() { [[ $command == test ]] && echo chromium-headless-shell || echo chromium; }

find_browsers() {
  CHROMIUM=$(find_program "${CHROMIUM:-}" "$(chromium_package)" chromium chromium-browser google-chrome)
  FIREFOX=$(find_program "${FIREFOX:-}" firefox-esr firefox)
  export CHROMIUM FIREFOX
}

install_system_packages() {
  local name missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  for name in CHROMIUM FIREFOX; do
    [[ -z ${!name:-} ]] || have "${!name}" || fail "$name is set to ${!name}, which is not a program"
  done
  find_browsers
  [[ $CHROMIUM ]] || missing+=("$(chromium_package)")
  [[ $FIREFOX ]] || missing+=(firefox-esr)
  have g++ || missing+=(g++)
  have python3 || missing+=(python3)
  [[ $command != test ]] || have gdb || missing+=(gdb)
  if [[ $command == test && $OSTYPE == linux* ]]; then
    have WebKitWebDriver || missing+=(webkit2gtk-driver)
    have Xvfb || missing+=(xvfb)
    have xclip || missing+=(xclip)
  fi
  ((${#missing[@]})) || return 0

  local advice="Install what is missing yourself; CHROMIUM and FIREFOX can name browsers that are not on PATH."
  have apt-get || fail "cannot install ${missing[*]} without apt-get. $advice"
  if ((EUID != 0)); then
    have sudo || fail "cannot install ${missing[*]} without root or sudo. $advice"
    apt=(sudo "${apt[@]}")
  fi
  say "Installing ${missing[*]} with apt-get"
  "${apt[@]}" -qq update || say "apt-get update failed; trying the package lists at hand"
  "${apt[@]}" -qq install -y --no-install-recommends "${missing[@]}" ||
    fail "apt-get could not install ${missing[*]}. $advice"
  find_browsers
}

# With the build's own flags, the linters, the tests and the build compile each package once.
share_go_cache() { export CGO_ENABLED=0 GOFLAGS="$(go env GOFLAGS) -trimpath"; }

lint() {
  local unformatted staticcheck js_packages=(./wasm/... ./web/cmd/edge)
  install_npm_packages
  say "gofmt"
  unformatted=$(find solvers wasm web -name node_modules -prune -o -name '*.go' \
    -exec "$(go env GOROOT)/bin/gofmt" -l {} +)
  [[ -z $unformatted ]] || fail "run gofmt -w on:"$'\n'"$unformatted"
  say "go vet and staticcheck, native and js/wasm"
  staticcheck=$(go tool -n staticcheck)
  go vet -tags browser ./...
  "$staticcheck" -tags browser ./...
  GOOS=js GOARCH=wasm go vet "${js_packages[@]}"
  GOOS=js GOARCH=wasm "$staticcheck" "${js_packages[@]}"
  say "go vet, macOS and Windows"
  GOOS=darwin GOARCH=arm64 go vet ./solvers/cmd/ringside/...
  GOOS=windows GOARCH=amd64 go vet ./solvers/cmd/ringside/...
  say "Biome"
  web/node_modules/.bin/biome ci --error-on-warnings static web
  say "TypeScript's checker"
  web/node_modules/.bin/tsc --project web
  web/node_modules/.bin/tsc --project web/bundles
  say "The oldest browsers, by MDN's data"
  node web/compat/main.js
}

go_and_hosting_tests() {
  say "Go tests"
  go test -vet=off -timeout 30m ./...
  say "Hosting tests: the native server, workerd and the release archives"
  node --test --test-concurrency=1 --test-reporter=spec web/testing/*.test.js
}

build_for_tests() {
  build_target programs
  build_target edge
}

lint_and_build() {
  install_npm_packages
  in_parallel lint build_for_tests
}

# Like a judge's, this Python has no packages installed, so it starts sooner.
use_bare_python() {
  python3 -m venv --without-pip --clear "$root/.cache/python"
  PATH=$root/.cache/python/bin:$PATH
}

recorder_tests() {
  say "The recorder's tests"
  go test -vet=off -timeout 30m -count=1 -tags browser ./wasm/internal/judge
}

# Runs two steps at once, and fails if either does. The second's output waits in the pipe
# until the first has passed.
in_parallel() {
  "$2" 2>&1 | { trap 'cat >/dev/null' EXIT; ("$1") </dev/null; cat; }
}

run_tests() {
  need_node
  in_parallel install_system_packages lint_and_build
  find_browsers
  use_bare_python
  in_parallel go_and_hosting_tests recorder_tests
  say "Browser tests"
  (cd web && npx playwright test)
}

bench() {
  build_target programs
  if [[ ${1:-} == go ]]; then
    go test -run '^$' -bench . -benchmem ./solvers/...
  else
    install_npm_packages
    install_system_packages
    node web/bench/main.js "$@"
  fi
}

command=${1:-build}
shift || true
case $command in
  help | -h | --help) usage; exit ;;
  serve | package | bench) ;;
  build | edge | test | lint) (($# == 0)) || fail "$command takes no arguments, but got: $*" ;;
  *) usage >&2; fail "unknown command: $command" ;;
esac
have go || fail "Go 1.26 or later is needed: https://go.dev/dl/"

# serve stays in the caller's folder, where a relative --data belongs.
[[ $command == serve ]] || cd "$root"
case $command in
  build) build_target programs ;;
  serve) build_target programs; exec "$dist/ringside-serve" "$@" ;;
  edge) build_target programs; build_target edge ;;
  package) build_target package "$@" ;;
  test) share_go_cache; run_tests; say "All tests passed" ;;
  lint) share_go_cache; lint ;;
  bench) bench "$@" ;;
esac
