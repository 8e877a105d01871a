# shellcheck shell=bash
# Sourced by every script: moves to the project's root, and puts the tools that
# scripts/setup installs on PATH.
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
tools=${ZAPWISE_TOOLS:-$HOME/.cache/zapwise}
export PATH=$tools/cargo/bin:$tools/conda/bin:$tools/python/bin:$PATH:$PWD/node_modules/.bin

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}
