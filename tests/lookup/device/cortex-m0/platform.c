/* QEMU's micro:bit, which prints and exits through semihosting. */
#include "platform.h"

#include <stdint.h>

enum { write_character = 0x03, report_exception = 0x18, application_exit = 0x20026 };

static void semihost(uintptr_t operation, uintptr_t argument) {
  __asm__ volatile("mov r0, %0\n mov r1, %1\n bkpt 0xAB"
                   :
                   : "r"(operation), "r"(argument)
                   : "r0", "r1", "memory");
}

void put_char(char character) { semihost(write_character, (uintptr_t)&character); }

void reset(void) {
  run_firmware();
  semihost(report_exception, application_exit);
}
