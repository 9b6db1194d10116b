#!/bin/sh
# table_area_test.sh variant N | listed N | device N | rebuilt BUILD: all that has a table follows its area.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"
# shellcheck source=tests/lookup/device/emulate.sh
. "$KNIGHT_SOURCE/tests/lookup/device/emulate.sh"

# solve_area N: writes boards.in, with all boards of up to N squares, and their answers solved.txt.
solve_area() {
  awk -v n="$1" 'BEGIN { for (p = 1; p <= 26; p++) for (q = 1; q <= 26 && p * q <= n; q++) print p, q }' >boards.txt
  { wc -l <boards.txt && cat boards.txt; } >boards.in
  while read -r p q; do
    "$KNIGHT_BIN/knight" solve "$p" "$q" 2>/dev/null || [ $? -eq 1 ]
  done <boards.txt >solved.txt
}

# check_programs BIN N
check_programs() {
  solve_area "$2"
  "$1/knight-lookup" boards.in >answers.txt
  awk '{ printf "Scenario #%d:\n%s\n\n", NR, $0 }' solved.txt | cmp - answers.txt
  "$1/knight" verify --built-in >proved.txt
  grep " $(grep -c . solved.txt) boards .* $2 squares.* $(grep -c impossible solved.txt) impossible" proved.txt
  echo 1 "$(($2 < 26 ? $2 + 1 : 27))" 1 >beyond.in
  expect_status 2 "$1/knight-lookup" beyond.in
  grep "out of range.* $2 squares" said.txt
}

case $1 in
  variant)
    check_programs "$KNIGHT_BUILD/tests/variants/$KNIGHT_CONFIG/$2" "$2"
    cmp "$KNIGHT_BUILD/tests/variants/$2/submission.c" "$KNIGHT_SOURCE/generated/submission.c"
    ;;
  listed)
    device=$KNIGHT_SOURCE/lookup/device
    "$KNIGHT_BIN/knight-tablegen" --max-area "$2" --out table
    "$CC" -Itable -I"$device" "$device/examples/list_table.c" "$device/knight.c" -o list
    ./list | "$KNIGHT_BIN/knight" verify --table - >proved.txt
    grep "every board of up to $2 squares" proved.txt
    ;;
  device)
    require_core cortex-m0
    require_core atmega328p
    solve_area "$2"
    install_and_move "$KNIGHT_BUILD"
    "$KNIGHT_BIN/knight-tablegen" --max-area "$2" --out table
    cp table/knight_table.h prefix/share/knight/device
    for core in cortex-m0 atmega328p; do
      build_firmware $core -Os
      check_firmware $core firmware/device-api solved.txt
    done
    ;;
  rebuilt)
    # One build directory in turn, which also shows that changing the area regenerates.
    for area in 676 12; do
      cmake "$2" -DKNIGHT_MAX_AREA=$area
      cmake --build "$2" --parallel 2
      install_and_move "$2"
      check_programs prefix/bin $area
      grep "KNIGHT_MAX_AREA $area" prefix/share/knight/device/knight_table.h
      cmp prefix/share/knight/submission.c "$KNIGHT_SOURCE/generated/submission.c"
    done
    ;;
esac
