#!/bin/sh
# consumer_test.sh WAY: builds and runs tests/consumer as a C, a C++ and a mixed project.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

way=$1
cp -R "$KNIGHT_SOURCE/tests/consumer" .
provide_knight "$way"

unset CMAKE_BUILD_TYPE
for languages in C CXX 'C;CXX'; do
  rm -rf build
  configure_without_packages consumer build -DWAY="$way" -DLANGUAGES="$languages" \
    -DKNIGHT="$scratch/knight" -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  cmake --build build
  for program in build/from_c*; do
    "$program" >printed.txt
    grep '^A1B3' "$data/sample.out" | cmp - printed.txt
  done
  grep -q '"file".*/from_c' build/compile_commands.json
  if grep '"file"' build/compile_commands.json | grep -v -e /from_c -e /knight.c -e /knight_as_cxx; then
    fail "the consumer built more than the libraries"
  fi
  [ -z "$(find build -name '*knight_tours*.a')" ] || fail "the consumer built knight::tours"
  if grep '"command"' build/compile_commands.json | grep -E ' -([WODf]|std=.*20)'; then
    fail "the consumer got flags that it did not ask for"
  fi
done
