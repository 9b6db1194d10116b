#!/bin/sh
# wide_table_test.sh host|device: the programs and the device pair follow KNIGHT_MAX_AREA.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"
# shellcheck source=tests/device/emulate.sh
. "$KNIGHT_SOURCE/tests/device/emulate.sh"

# Both tests use one build directory in turn, which also shows that changing the area regenerates.
wide=$KNIGHT_BUILD/tests/wide

# build_with_area N: installs into prefix/, and writes boards.txt and solved.txt for that area.
build_with_area() {
  cmake -C "$KNIGHT_BUILD/tests/same-packages.cmake" -S "$KNIGHT_SOURCE" -B "$wide" \
    -DKNIGHT_MAX_AREA="$1" -DKNIGHT_BUILD_TESTS=OFF
  cmake --build "$wide" --parallel 2
  install_and_move "$wide"
  awk -v n="$1" 'BEGIN { for (p = 1; p <= 26; p++) for (q = 1; q <= 26 && p * q <= n; q++) print p, q }' >boards.txt
  while read -r p q; do
    "$KNIGHT_BUILD/bin/knight" solve "$p" "$q" 2>/dev/null || [ $? -eq 1 ]
  done <boards.txt >solved.txt
}

if [ "$1" = host ]; then
  build_with_area 676
  { wc -l <boards.txt && cat boards.txt; } | prefix/bin/knight-lookup >answers.txt
  awk '{ printf "Scenario #%d:\n%s\n\n", NR, $0 }' solved.txt | cmp - answers.txt
  prefix/bin/knight verify | grep 'all 676 boards .* 571 first tours, 105 impossible'
  if echo 1 27 1 | prefix/bin/knight-lookup; then
    fail "a side of 27 was answered"
  fi
  cmp prefix/share/knight/submission.c "$KNIGHT_SOURCE/generated/submission.c"
else
  require_core cortex-m0
  require_core atmega328p
  build_with_area 64
  for core in cortex-m0 atmega328p; do
    build_firmware $core -Os
    check_firmware $core firmware/device-api solved.txt
  done
fi
