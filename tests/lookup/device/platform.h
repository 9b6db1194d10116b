/* What each core's platform.c gives the test firmware, and what it calls. */
#ifndef PLATFORM_H
#define PLATFORM_H

#ifdef __cplusplus
extern "C" {
#endif

void put_char(char character);
void run_firmware(void);

#ifdef __cplusplus
}
#endif

static inline void put_line(const char* text) {
  while (*text != '\0') {
    put_char(*text++);
  }
  put_char('\n');
}

#endif
