/* Runs a program that was written for stdout, whose main the build has renamed. */
#include <stdio.h>

#include "platform.h"

int hosted_main(void);

static int put(char character, FILE* stream) {
  (void)stream;
  put_char(character);
  return 0;
}

void run_firmware(void) {
  stdout = fdevopen(put, NULL);
  hosted_main();
}
