/* Prints the tours of two headers from `--format c`, whose squares take one byte and two. */
#include "platform.h"
#include "tour.h"
#include "wide_tour.h"

/* Without division, for which a small core would need a library. */
static void put_square(unsigned square, unsigned columns) {
  unsigned row = 1;
  for (; square >= columns; square -= columns) {
    ++row;
  }
  put_char((char)('A' + square));
  if (row > 9) {
    put_char('1');
  }
  put_char((char)('0' + (row > 9 ? row - 10 : row)));
  put_char('\n');
}

static void put_tour(unsigned start, unsigned columns, unsigned (*next)(unsigned)) {
  unsigned square = start;
  do {
    put_square(square, columns);
    square = next(square);
  } while (square != start);
  if (next(1000) != start) {
    put_line("a number off the board does not give the start");
  }
}

void run_firmware(void) {
  put_tour(KNIGHT_8X8_START, KNIGHT_8X8_COLUMNS, knight_8x8_next);
  put_tour(KNIGHT_17X18_START, KNIGHT_17X18_COLUMNS, knight_17x18_next);
  put_line("end of checks");
}
