/* simavr, which shows the UART and exits when the core sleeps with interrupts off. */
#include "platform.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

void put_char(char character) {
  loop_until_bit_is_set(UCSR0A, UDRE0);
  UDR0 = (uint8_t)character;
}

int main(void) {
  UCSR0B = 1 << TXEN0;
  run_firmware();
  cli();
  sleep_enable();
  sleep_cpu();
  return 0;
}
