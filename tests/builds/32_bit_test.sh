#!/bin/sh
# With a size_t of 32 bits and with assertions: the library's tests, and knight on boards whose area
# does not fit in one.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

require /usr/share/doc/g++-multilib /usr/include/doctest/doctest.h
# As a cross build, it takes only the headers of this machine's packages.
CC=gcc CXX=g++ CFLAGS=-m32 CXXFLAGS='-m32 -O1' cmake -S "$KNIGHT_SOURCE" -B build -DKNIGHT_WERROR=ON \
  -DCMAKE_SYSTEM_NAME=Linux -DKNIGHT_BUILD_GENERATOR=ON -DCMAKE_BUILD_TYPE=None
cmake --build build --parallel 2 --target knight

cd "$KNIGHT_SOURCE/tests"
for source in tours/api/library_test.cpp tours/api/basics_test.cpp tours/count/parts_test.cpp \
  support/puzzles.cpp support/reference_search.cpp; do
  echo "#include \"$PWD/$source\""
done >"$scratch/tests.cpp"
g++ -m32 -O1 -std=c++20 -DDOCTEST_CONFIG_IMPLEMENT_WITH_MAIN -Isupport -I../generator -I../generator/tours -I../generator/tours/include \
  -I../lookup/include -I../generated "$scratch/tests.cpp" \
  "$scratch/build/generator/tours/libknight_tours.a" -o "$scratch/tests"
cd "$scratch"
./tests

# alike ARGUMENT...: the beginning of what both builds write is the same.
alike() {
  "$KNIGHT_BIN/knight" "$@" <list.txt 2>&1 | head -c 100000 >native.txt
  build/bin/knight "$@" <list.txt 2>&1 | head -c 100000 | cmp native.txt - || fail "knight $* differs"
}
echo A1 B3 C1 >list.txt
for side in 65536 99999; do
  for format in path grid json svg c; do
    alike tour $side --format $format
  done
  alike solve $side
  alike show --size $side
done
alike tour 99999 --start B1
alike count 4 60
alike count 6
# Here the count passes 64 bits, and then those of its halves pass 32 and 64.
for columns in 38 40 44 46 48 80 82 84; do
  alike count 3 $columns
done
alike count 5 --memory 8
alike count 6 8 --memory 0.005
alike count 6 10000
alike solve 26 --limit 50
expect_status 1 build/bin/knight tour 99999 --closed
grep 'an even number of squares; without' said.txt
