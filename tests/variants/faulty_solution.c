/* A solution with the fault that its first argument names, for `knight test` to find. */
#include <knight.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char* fault = "";

static int has(const char* name) { return strcmp(fault, name) == 0; }

static void crash(void) {
#ifdef _WIN32
  *(volatile int*)NULL = 0;
#else
  signal(SIGSEGV, SIG_DFL); /* A sanitizer would handle it. */
  raise(SIGSEGV);
#endif
}

static void misbehave(unsigned p, unsigned q) {
  if ((has("crash") && p == 4 && q == 5) || (has("crash-narrow") && p * q == 3)) {
    fputs("out of \033[1mbounds\n", stderr);
    crash();
  }
  for (volatile int spin = has("hang-narrow") && p * q == 2; spin;) {
  }
  while (has("flood") && p * q <= 3) {
    puts("A1B3A1B3A1B3A1B3A1B3A1B3A1B3A1B3");
  }
  for (int line = 0; has("talk") && line < 1000; ++line) {
    fputs("trying another square\n", stderr);
  }
}

int main(int argc, char** argv) {
  fault = argc > 1 ? argv[1] : "";
#ifndef _WIN32
  if (has("linger") && setpgid(0, 0) == 0 && sleep(20) == 0) {
    return puts("late");
  }
#endif
  unsigned count = 0;
  unsigned p = 0;
  unsigned q = 0;
  int found_before = 0;
  // NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.*): it reads only numbers
  if (has("close-stdin") || scanf("%u", &count) != 1) {
    return fclose(stdin);
  }
  // NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.*): it reads only numbers
  for (unsigned i = 1; i <= count && scanf("%u %u", &p, &q) == 2; ++i) {
    misbehave(p, q);
    char tour[KNIGHT_ANSWER_SIZE];
    const int found =
        knight_answer(has("swap") ? q : p, has("swap") ? p : q, tour, sizeof tour) > 0;
    const int forgets = (has("state") && found_before && p == 5) || (has("short-array") && i > 50);
    printf("Scenario #%u:\n%s\n%s", i, found && !forgets ? tour : "impossible",
           has("no-gap") ? "" : "\n");
    found_before = found_before || (found && p > 1);
  }
  if (has("late-failure")) {
    fputs(argv[argc - 1], stderr);
    return 7;
  }
  return 0;
}
