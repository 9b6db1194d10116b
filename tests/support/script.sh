# shellcheck shell=sh disable=SC2034 # the variables are for the scripts that source this
# What the script tests share. ScriptTests.cmake sets the variables KNIGHT_*, and puts its own cmake
# first on PATH. Each test runs in a scratch directory outside the checkout.
set -eu

data=$KNIGHT_SOURCE/tests/data
# These are for the project's own build. A cross compiler would refuse the flags.
unset CMAKE_GENERATOR KNIGHT_TOOLCHAIN CFLAGS CXXFLAGS LDFLAGS
scratch=$(cd -P "${TMPDIR:-/tmp}" && pwd)/knight-$KNIGHT_TEST-$$
mkdir -m 700 "$scratch"
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Skips the test, and leaves a note for the summary, unless each command or path is there.
require() {
  for tool; do
    if ! command -v "$tool" >/dev/null && [ ! -e "$tool" ]; then
      [ -z "${KNIGHT_NO_SKIP:-}" ] || fail "$tool is missing, and KNIGHT_NO_SKIP is set"
      echo "  $KNIGHT_TEST (needs $tool)" | tee -a "$KNIGHT_BUILD/skipped-tests.txt"
      exit 77
    fi
  done
}

# cxx ARGUMENT...: the build's C++ compiler, with its standard library.
cxx() {
  # shellcheck disable=SC2086 # several flags
  "$CXX" $KNIGHT_CXXFLAGS "$@" $KNIGHT_LDFLAGS
}

# Installs a build and moves it to $scratch/prefix, so that no test can rely on where it was put.
install_and_move() {
  rm -rf "$scratch/prefix"
  cmake --install "$1" --config "$KNIGHT_CONFIG" --prefix "$scratch/first-prefix" >/dev/null
  mv "$scratch/first-prefix" "$scratch/prefix"
}

# configure_without_packages SOURCE BUILD [OPTION...]: any use of the three packages then fails.
configure_without_packages() {
  from=$1 to=$2
  shift 2
  cmake -S "$from" -B "$to" --no-warn-unused-cli -DKNIGHT_DOWNLOAD=OFF \
    -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_doctest=ON "$@"
}

# The 91 reference answers, one a line.
reference_answers() {
  grep -v -e '^Scenario' -e '^$' "$data/all_boards.out"
}

check_answers_all_boards() {
  "$1" <"$data/all_boards.in" >answers.txt
  cmp answers.txt "$data/all_boards.out"
}

# expect_status STATUS COMMAND...: leaves what the command writes in printed.txt and said.txt.
expect_status() {
  expected=$1 status=0
  shift
  "$@" >printed.txt 2>said.txt || status=$?
  [ "$status" -eq "$expected" ] || fail "$* exited with $status, not $expected: $(cat said.txt)"
}

# copy_project DIR: the sources without any build, as in a fresh clone.
copy_project() {
  mkdir "$1"
  for part in CMakeLists.txt CMakePresets.json README.md cmake docs generated generator lookup tests; do
    cp -R "$KNIGHT_SOURCE/$part" "$1"
  done
}

# provide_knight WAY: puts the project where tests/consumer looks for it.
provide_knight() {
  if [ "$1" = find_package ]; then
    install_and_move "$KNIGHT_BUILD"
  else
    copy_project knight
  fi
  if [ "$1" = FetchContent ]; then
    require git
    git init -q -b main knight
    git -C knight add .
    git -C knight -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -q -m Copy
  fi
}

# check_notices PREFIX: the licences of what is compiled in are there in full.
check_notices() {
  grep -q 'Redistributions in binary form' "$1/share/doc/knight/notices/CLI11.txt"
  grep -q 'Permission is hereby granted' "$1/share/doc/knight/notices/fmt.txt"
}
