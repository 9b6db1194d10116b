#!/bin/sh
# tours_consumer_test.sh WAY: tests/consumer links knight::tours into a program and a shared library.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

require nm
cp -R "$KNIGHT_SOURCE/tests/consumer" .
provide_knight "$1"

set -- -DWAY="$1" -DLANGUAGES=CXX -DTOURS=ON -DKNIGHT="$scratch/knight" -DCMAKE_PREFIX_PATH="$scratch/prefix"
CXXFLAGS=$KNIGHT_CXXFLAGS LDFLAGS=$KNIGHT_LDFLAGS configure_without_packages consumer build "$@"
cmake --build build --parallel 2 --target with_tours with_tours_shared
for program in build/with_tours build/with_tours_shared; do
  "$program" >printed.txt
  grep '^A1B3' "$data/sample.out" | cmp - printed.txt
done
nm -C build/with_tours build/libsolving.* >symbols.txt
grep -q 'knight::v1::lib[a-z]*::solve' symbols.txt
if grep -E 'fmt::|CLI::' symbols.txt; then
  fail "a package came along"
fi

if [ -d prefix ]; then
  [ "$(cd prefix/include && echo knight/*)" = 'knight/lookup.hpp knight/table.hpp knight/tours.hpp' ] ||
    fail "more than the public headers are installed"
  expect_status 1 configure_without_packages consumer other-system "$@" -DCMAKE_SYSTEM_NAME=Generic
  grep "no component 'tours'" said.txt

  # refuses_to_link FLAG NAME: in that mode our types have another layout, and the linker says so.
  refuses_to_link() {
    expect_status 1 cxx -std=c++20 "$1" -Iprefix/include consumer/with_tours.cpp consumer/solving.cpp \
      "$(find prefix -name libknight_tours.a)" -o mismatched
    grep "knight::v1::$2::solve" said.txt
  }
  if grep -q 'knight::v1::libcxx::' symbols.txt; then
    refuses_to_link -stdlib=libstdc++ libstdcxx
  else
    refuses_to_link -D_GLIBCXX_DEBUG libstdcxx_with_GLIBCXX_DEBUG
    refuses_to_link -D_GLIBCXX_USE_CXX11_ABI=0 libstdcxx_with_old_string_abi
  fi
fi
