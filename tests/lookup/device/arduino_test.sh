#!/bin/sh
# Builds the installed Arduino library's examples for the Uno and runs them.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"
# shellcheck source=tests/lookup/device/emulate.sh
. "$KNIGHT_SOURCE/tests/lookup/device/emulate.sh"

require_core atmega328p
require arduino-builder /usr/share/arduino/hardware/arduino/avr
install_and_move "$KNIGHT_BUILD"

examples=prefix/share/knight/arduino/Knight/examples

# check_sketch NAME LIBRARIES: it must print expected.txt.
check_sketch() {
  cp -R "$examples/$1" .
  # The example stays as it is. This main replaces the core's, to stop the emulator after one pass.
  cat >"$1/main.cpp" <<'CODE'
#include <Arduino.h>
#include <avr/sleep.h>
int main() { init(); setup(); loop(); Serial.flush(); cli(); sleep_enable(); sleep_cpu(); }
CODE
  rm -rf sketch
  mkdir sketch
  # Debian's Arduino core does not compile without DECIMAL_DIG.
  arduino-builder -compile -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
    -tools /usr/bin -libraries "$2" -fqbn arduino:avr:uno \
    -prefs 'compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__' \
    -build-path "$PWD/sketch" "$1/$1.ino"
  emulate atmega328p "sketch/$1.ino.elf" | diff expected.txt -
}

tour=$(grep '^A1B3' "$data/sample.out")
{
  echo "$tour"
  echo "$tour" | fold -w 2 | tr ABC 123 | sed 's/\(.\)\(.\)/row \2, column \1/'
} >expected.txt
check_sketch PrintTour prefix/share/knight/arduino

# The three device files can lie beside the sketch instead.
mkdir no-libraries
cp prefix/share/knight/device/* PrintTour
check_sketch PrintTour no-libraries

write_tour_headers
cmp tour.h "$examples/WalkBoard/tour.h"
# The sketch starts at C4, and counts from 0.
head -n 64 tours.txt >once.txt
cat once.txt once.txt | sed -n '/C4/,$p' | head -n 64 | tr A-H1-8 0-70-7 |
  sed 's/\(.\)\(.\)/row \2, column \1/' >expected.txt
check_sketch WalkBoard no-libraries
