#!/bin/sh
# Builds the installed Arduino library's example for the Uno and runs it.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"
# shellcheck source=tests/device/emulate.sh
. "$KNIGHT_SOURCE/tests/device/emulate.sh"

require_core atmega328p
require arduino-builder /usr/share/arduino/hardware/arduino/avr
install_and_move "$KNIGHT_BUILD"

cp -R prefix/share/knight/arduino/Knight/examples/PrintTour .
# The example stays as it is. This main replaces the core's, to stop the emulator after one pass.
cat >PrintTour/main.cpp <<'CODE'
#include <Arduino.h>
#include <avr/sleep.h>
int main() { init(); setup(); loop(); Serial.flush(); cli(); sleep_enable(); sleep_cpu(); }
CODE
mkdir sketch
# Debian's Arduino core does not compile without DECIMAL_DIG.
arduino-builder -compile -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
  -tools /usr/bin -libraries prefix/share/knight/arduino -fqbn arduino:avr:uno \
  -prefs 'compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__' \
  -build-path "$PWD/sketch" PrintTour/PrintTour.ino

tour=$(grep '^A1B3' "$data/sample.out")
{
  echo "$tour"
  echo "$tour" | fold -w 2 | tr ABC 123 | sed 's/\(.\)\(.\)/row \2, column \1/'
} >expected.txt
emulate atmega328p sketch/PrintTour.ino.elf | diff expected.txt -
