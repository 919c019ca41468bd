#!/usr/bin/env bash
set -euo pipefail

usage() {
  cat <<'TEXT'
Usage: ./build.sh [COMMAND]

  build            the site, ringside.html, ringside and ringside-serve (default)
  serve [FLAG...]  build, then run ringside-serve with these flags
  edge             build, and add the Cloudflare Worker
  package          release archives, with checksums
  test             install what is missing, then lint and run every test
  bench [go]       benchmark the page in a browser, or the solvers in Go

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

make_goal() {
  have go || fail "Go 1.26 or later is needed: https://go.dev/dl/"
  say "Building $1 in $dist"
  (cd "$root" && GOOS='' GOARCH='' go run ./web/internal/cmd/build "$1" "$dist" "$(version)")
}

command=${1:-build}
shift || true
case $command in
  build) make_goal programs ;;
  serve) make_goal programs; exec "$dist/ringside-serve" "$@" ;;
  edge) make_goal programs; make_goal edge ;;
  help | -h | --help) usage ;;
  *) usage >&2; fail "unknown command: $command" ;;
esac
