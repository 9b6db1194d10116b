/* Prints the answer for every board of the table, and checks the rest of knight.h against it. */
#include <knight.h>
#include <limits.h>

#include "platform.h"

#define EXPECT(condition) expect((condition), "failed: " #condition)

static void expect(int holds, const char* complaint) {
  if (!holds) {
    put_line(complaint);
  }
}

static void check_cursor(unsigned p, unsigned q, const char* text) {
  knight_cursor cursor;
  EXPECT(knight_begin(&cursor, p, q) == (*text != '\0' ? (int)(p * q) : KNIGHT_IMPOSSIBLE));
  while (*text != '\0') {
    const int column = *text++ - 'A' + 1;
    int row = 0;
    while (*text >= '0' && *text <= '9') {
      row = row * 10 + (*text++ - '0');
    }
    EXPECT(knight_next(&cursor) == 1 && cursor.row == row && cursor.column == column);
  }
  EXPECT(knight_next(&cursor) == 0);
  EXPECT(knight_next(&cursor) == 0);
}

/* Whether `part` is a C string of those whole squares of `text` that fit in `cap` bytes. */
static int holds_what_fits(const char* part, int cap, const char* text, int length) {
  int size = cap - 1 < length ? cap - 1 : length;
  while (text[size] >= '0' && text[size] <= '9') {
    --size;
  }
  for (int at = 0; at < size; ++at) {
    if (part[at] != text[at]) {
      return 0;
    }
  }
  return part[size] == '\0';
}

static void check_capacities(unsigned p, unsigned q, const char* text, int length) {
  char guarded[KNIGHT_ANSWER_SIZE + 1];
  for (int cap = 0; cap <= length + 1; ++cap) {
    for (int at = 0; at <= cap; ++at) {
      guarded[at] = '#';
    }
    const int result = knight_answer(p, q, guarded, (size_t)cap);
    EXPECT(result == (cap > length || length == 0 ? length : KNIGHT_BUFFER_TOO_SMALL));
    EXPECT(guarded[cap] == '#');
    EXPECT(cap == 0 || holds_what_fits(guarded, cap, text, length));
  }
}

static void check_out_of_range(unsigned p, unsigned q) {
  char text = '#';
  knight_cursor cursor;
  EXPECT(knight_answer(p, q, &text, 1) == KNIGHT_OUT_OF_RANGE && text == '\0');
  EXPECT(knight_begin(&cursor, p, q) == KNIGHT_OUT_OF_RANGE && knight_next(&cursor) == 0);
}

void run_firmware(void) {
  for (unsigned p = 0; p <= 27; ++p) {
    for (unsigned q = 0; q <= 27; ++q) {
      if (p == 0 || q == 0 || p == 27 || q == 27 || p * q > KNIGHT_MAX_AREA) {
        check_out_of_range(p, q);
        continue;
      }
      char text[KNIGHT_ANSWER_SIZE];
      const int length = knight_answer(p, q, text, sizeof text);
      put_line(length == KNIGHT_IMPOSSIBLE ? "impossible" : text);
      check_cursor(p, q, text);
      check_capacities(p, q, text, length);
    }
  }
  /* These wrap to small boards in 8 bits, in 16 bits and in an unsigned. */
  check_out_of_range(256 + 4, 3);
  check_out_of_range(256, 256);
  check_out_of_range(UINT_MAX, UINT_MAX);
  EXPECT(knight_answer(4, 3, NULL, 0) == KNIGHT_BUFFER_TOO_SMALL);
  put_line("end of checks");
}
