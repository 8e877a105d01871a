# shellcheck shell=bash
# The least version of each tool that builds the site. Source toolchain.sh first.
least_rust=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
# For import.meta.dirname.
least_node=20.11
least_trunk=0.21
least_wasm_opt=116

# at_least VERSION PROGRAM: whether the program is there, and reports that version or a later one.
at_least() {
  local found
  has "$2" && found=$("$2" --version | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p) &&
    printf '%s\n' "$1" "$found" | sort -V -C
}

has_rust() { at_least "$least_rust" rustc; }
has_node() { at_least "$least_node" node; }
has_trunk() { at_least "$least_trunk" trunk; }
has_wasm_opt() { at_least "$least_wasm_opt" wasm-opt; }
