#!/bin/sh
# Installs what is missing, builds into build/release and does one job. Only that job reads stdin
# or writes stdout.
set -eu

# Follows links to this script. readlink is no POSIX tool.
script=$0
while [ -h "$script" ]; do
  target=$(ls -ld -- "$script")
  target=${target#*"$script -> "}
  case $target in
    /*) script=$target ;;
    *) script=$(dirname -- "$script")/$target ;;
  esac
done
root=$(CDPATH='' cd -P -- "$(dirname -- "$script")/.." && pwd)
builds=$root/build${KNIGHT_TOOLCHAIN:+/$KNIGHT_TOOLCHAIN}
build=$builds/release
log=$build/bootstrap.log
# shellcheck source=cmake/packages.sh
. "$root/cmake/packages.sh"

usage() {
  cat <<'TEXT'
Usage: cmake/bootstrap.sh COMMAND

  run [FILE]      answer the judge input in FILE, or on stdin
  test            build everything and run the tests
  test --all      also install cross compilers and emulators, and skip nothing
  build           build the programs into build/release/bin
  bench [PART]    run the benchmark, or one part: lookup, solve, large, tour, show or memory
  bench count     time counting and listing; takes two minutes and 1 GiB
  bench shapes    time the solver on large triangles, mazes and other shapes; takes a minute
  bench strips    time the solver on 200 long strips with holes
  bench lanes     time the solver on 10,000 puzzles made to be hard; takes minutes
  bench starts    time the solver from every start of every board; takes minutes

Example:
  cmake/bootstrap.sh run tests/data/sample.in
TEXT
}

fail() {
  echo "bootstrap.sh: $1" >&2
  exit 2
}

# step WHAT COMMAND...: one line of progress, and the command's output only if it fails.
step() {
  echo "$1..." >&2
  shift
  "$@" </dev/null >"$log" 2>&1 && return
  cat "$log" >&2
  fail "that step failed; its output is above and in $log"
}

configure() {
  cmake -S "$root" --preset release -DKNIGHT_WERROR="${KNIGHT_WERROR:-OFF}" "$@"
}

# One job more than there are cores, so that none idles while the last large file compiles.
compile() {
  cmake --build "$build" --config Release --parallel "$((jobs + 1))" --target "$@"
}

# built FOLDER PROGRAM: a multi-config generator puts it one folder deeper.
built() {
  if [ -d "$1/Release" ]; then echo "$1/Release/$2"; else echo "$1/$2"; fi
}

has_packages() {
  configure -DKNIGHT_DOWNLOAD=OFF </dev/null >"$log" 2>&1
}

check_build_directory() {
  if ! { mkdir -p "$build" && touch "$log"; } 2>/dev/null; then
    fail "cannot write to $build; copy the clone to a writable place, or build elsewhere: cmake -S '$root' -B DIR"
  fi
  [ -f "$build/CMakeCache.txt" ] || return 0
  made_for=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$build/CMakeCache.txt")
  if [ -n "$made_for" ] && [ "$(cd -P -- "$made_for" 2>/dev/null && pwd)" != "$root" ]; then
    fail "the clone was moved or copied from $made_for; remove $root/build and run this again"
  fi
}

prepare() {
  check_build_directory
  need_tools cmake:cmake make:make
  [ -n "${CC:-}" ] || need_tools cc:gcc
  [ -n "${CXX:-}" ] || need_tools c++:g++
  echo "Configuring..." >&2
  has_packages && return
  if can_install; then
    install_packages libfmt-dev libcli11-dev doctest-dev
    has_packages && return
  fi
  need_tools git:git
  step "Downloading the packages" configure -DKNIGHT_DOWNLOAD=ON
}

prepare_optional_tests() {
  need_tools git:git musl-gcc:musl-tools \
    arm-none-eabi-gcc:gcc-arm-none-eabi qemu-system-arm:qemu-system-arm \
    riscv64-unknown-elf-gcc:gcc-riscv64-unknown-elf qemu-system-riscv32:qemu-system-misc \
    avr-gcc:gcc-avr /usr/lib/avr/include/avr/io.h:avr-libc simavr:simavr \
    arduino-builder:arduino-builder /usr/share/arduino/hardware/arduino/avr:arduino-core-avr \
    /usr/share/doc/g++-multilib:g++-multilib \
    dpkg-shlibdeps:dpkg-dev file:file lintian:lintian man:man-db \
    x86_64-w64-mingw32-g++-posix:g++-mingw-w64-x86-64-posix wine:wine /usr/lib/wine/wine64:wine64
}

build_static_lookup() {
  cmake -S "$root" --preset static && cmake --build "$builds/static" --config Release
}

jobs=$(getconf _NPROCESSORS_ONLN)
[ $# -gt 0 ] || fail "no command given; see --help"
job=$1
shift
case $job in
  run)
    prepare
    step "Building the generator, the table and the lookup" compile knight-lookup
    exec "$(built "$build/bin" knight-lookup)" "$@"
    ;;
  test)
    case $* in
      '') preset=release ;;
      --all)
        prepare_optional_tests
        preset=all
        ;;
      *) fail "test takes only --all; see --help" ;;
    esac
    prepare
    step "Building the programs and the tests" compile all
    cd "$root"
    exec ctest --preset "$preset" --parallel "$jobs" </dev/null
    ;;
  build)
    [ $# -eq 0 ] || fail "build takes no arguments; see --help"
    prepare
    step "Building the programs" compile knight knight-lookup knight-tablegen
    ;;
  bench)
    prepare
    need_tools musl-gcc:musl-tools
    step "Building the static lookup" build_static_lookup
    step "Building the benchmark" compile knight-bench
    exec "$(built "$build/tests/bench" knight-bench)" "$(built "$builds/static/bin" knight-lookup)" "$@"
    ;;
  -h | --help) usage ;;
  *) fail "the command must be run, test, build or bench; see --help" ;;
esac
