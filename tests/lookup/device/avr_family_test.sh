#!/bin/sh
# The tables stay in reach on the largest AVRs, and in flash on the smallest.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"
# shellcheck source=tests/lookup/device/emulate.sh
. "$KNIGHT_SOURCE/tests/lookup/device/emulate.sh"

require_core atmega328p
here=$KNIGHT_SOURCE/tests/lookup/device
device=$KNIGHT_SOURCE/lookup/device
platform=$here/atmega328p/platform.c
reference_answers >expected.txt
write_tour_headers

# build CHIP ARGUMENT...
build() {
  chip=$1
  shift
  avr-gcc -mmcu="$chip" -std=c99 -Os -Wall -Wextra -Werror -I. -I"$here" -I"$device" \
    -I"$KNIGHT_SOURCE/generated" "$@" -o firmware.elf
}

# 70,000 bytes of someone else's flash data. One array holds at most 32 KiB.
for part in 1 2 3 4; do
  echo "const char ballast${part}[17500] __attribute__((progmem, used)) = {$part};"
done >ballast.c

for lto in -fno-lto -flto; do
  for order in first last; do
    before=ballast.c after=
    [ $order = first ] || before='' after=ballast.c
    build atmega2560 $lto $before "$device/knight.c" "$here/device_api.c" "$platform" $after
    [ "$(avr-size firmware.elf | awk 'NR == 2 { print $1 }')" -gt 70000 ] || fail "the ballast is gone"
    check_firmware atmega2560 firmware.elf expected.txt
    build atmega2560 $lto $before "$here/one_tour.c" "$platform" $after
    check_firmware atmega2560 firmware.elf tours.txt
  done
done

# simavr has no core without `lpm Rd, Z`, so that path runs on one that has both forms.
build atmega328p -U__AVR_HAVE_LPMX__ "$device/knight.c" "$here/device_api.c" "$platform"
check_firmware atmega328p firmware.elf expected.txt

cat >tiny.c <<'CODE'
#include <knight.h>
int main(void) { char text[KNIGHT_ANSWER_SIZE]; return knight_answer(4, 3, text, sizeof text); }
CODE
build attiny26 "$device/knight.c" "$here/one_tour_budget.c" tiny.c
check_size attiny26 firmware.elf 2048

# A table on a chip, proved over its serial port.
build atmega328p -Dmain=hosted_main -r -nostdlib "$device/examples/list_table.c"
mv firmware.elf list.o
build atmega328p list.o "$device/knight.c" "$here/atmega328p/serial_stdout.c" "$platform"
emulate atmega328p firmware.elf | "$KNIGHT_BIN/knight" verify --table - >proved.txt
grep 'every board of up to 26 squares' proved.txt
