/* QEMU's virt machine, which has a UART and a register that turns it off. */
#include "platform.h"

#include <stdint.h>

void put_char(char character) { *(volatile char*)0x10000000 = character; }

void run_and_stop(void) {
  run_firmware();
  *(volatile uint32_t*)0x100000 = 0x5555;
}

__attribute__((naked, section(".reset"))) void reset(void) {
  __asm__("li sp, 0x80100000\n j run_and_stop");
}
