# shellcheck shell=bash
# Where the tools for other systems are kept, and how to call them.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/keymaze-ci
tools=$cache/tools
# shellcheck disable=SC2034
problemtools=$cache/problemtools

# A toolchain with the standard library's source, from which that of Windows is built.
cross_cargo() {
  PATH=$tools/bin:$PATH CARGO_TARGET_DIR=$cache/target RUSTC_BOOTSTRAP=1 \
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine \
    cargo "$@"
}
