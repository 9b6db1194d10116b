#!/bin/sh
# Installs what is missing, builds into build/release and does one job. Only that job reads stdin
# or writes stdout.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
build=$root/build/release
# shellcheck source=cmake/packages.sh
. "$root/cmake/packages.sh"

usage() {
  cat <<'TEXT'
Usage: cmake/bootstrap.sh COMMAND

  run [FILE]      answer the judge input in FILE, or on stdin
  test            build everything and run the tests
  test --all      the same, after installing the cross compilers and emulators; skips nothing
  build           build the programs into build/release/bin
  bench [PART]    run the benchmark, or one part of it: lookup, solve or tour
  bench starts    time the solver from every start of every board; takes minutes

Example:
  cmake/bootstrap.sh run tests/data/sample.in
TEXT
}

fail_usage() {
  echo "bootstrap.sh: $1; see --help" >&2
  exit 2
}

configure() {
  cmake -S "$root" --preset release -DKNIGHT_WERROR="${KNIGHT_WERROR:-OFF}" "$@"
}

compile() {
  cmake --build "$build" --parallel "$jobs" --target "$@"
}

has_packages() {
  configure -DKNIGHT_DOWNLOAD=OFF >/dev/null 2>&1
}

prepare() {
  need_tools cmake:cmake make:make
  [ -n "${CC:-}" ] || need_tools cc:gcc
  [ -n "${CXX:-}" ] || need_tools c++:g++
  has_packages && return
  if can_install; then
    install_packages libfmt-dev libcli11-dev doctest-dev
    has_packages && return
  fi
  need_tools git:git
  configure -DKNIGHT_DOWNLOAD=ON
}

prepare_optional_tests() {
  need_tools git:git musl-gcc:musl-tools \
    arm-none-eabi-gcc:gcc-arm-none-eabi qemu-system-arm:qemu-system-arm \
    riscv64-unknown-elf-gcc:gcc-riscv64-unknown-elf qemu-system-riscv32:qemu-system-misc \
    avr-gcc:gcc-avr /usr/lib/avr/include/avr/io.h:avr-libc simavr:simavr \
    arduino-builder:arduino-builder /usr/share/arduino/hardware/arduino/avr:arduino-core-avr \
    dpkg-shlibdeps:dpkg-dev file:file
}

prepare_benchmark() {
  need_tools musl-gcc:musl-tools
  cmake -S "$root" --preset static
  cmake --build "$root/build/static"
}

chatter() {
  "$@" </dev/null >&2
}

jobs=$(getconf _NPROCESSORS_ONLN)
[ $# -gt 0 ] || fail_usage "no command given"
job=$1
shift
case $job in
  run)
    chatter prepare
    chatter compile knight-lookup
    exec "$build/bin/knight-lookup" "$@"
    ;;
  test)
    case $* in
      '') ;;
      --all)
        chatter prepare_optional_tests
        export KNIGHT_NO_SKIP=1
        ;;
      *) fail_usage "test takes only --all" ;;
    esac
    chatter prepare
    chatter compile all
    cd "$root"
    exec ctest --preset release --parallel "$jobs" </dev/null
    ;;
  build)
    [ $# -eq 0 ] || fail_usage "build takes no arguments"
    chatter prepare
    chatter compile knight knight-lookup knight-tablegen
    ;;
  bench)
    chatter prepare
    chatter prepare_benchmark
    chatter compile knight-bench
    exec "$build/tests/bench/knight-bench" "$root/build/static/bin/knight-lookup" "$@"
    ;;
  -h | --help) usage ;;
  *) fail_usage "the command must be run, test, build or bench" ;;
esac
