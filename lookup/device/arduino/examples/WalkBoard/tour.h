/* A closed knight's tour of the 8x8 board from A1, written by knight. C99, usable from C++.
   A square is row * 8 + column, both counted from 0. */
#ifndef KNIGHT_8X8_H
#define KNIGHT_8X8_H

#include <stdint.h>

#define KNIGHT_8X8_ROWS 8
#define KNIGHT_8X8_COLUMNS 8
#define KNIGHT_8X8_START 0U

/* After the last square comes the first, one move away, so any square can be the start.
   Any number that is not a square of the tour gives the first too. */
static inline unsigned knight_8x8_next(unsigned knight_square) {
  /* AVR copies constants into RAM unless told otherwise, and reads flash with its own instruction. */
#if defined(__AVR__) && !defined(__AVR_TINY__)
  __attribute__((__section__(".progmem.gcc_knight_8x8")))
#endif
  static const uint8_t knight_successors[] = {
     17,  18,   8,  13,  19,  11,  12,  22,
     25,   3,   0,   1,   2,   7,   4,   5,
     26,  32,  35,  29,  10,  36,  39,   6,
      9,  40,  20,  21,  43,  44,  15,  14,
     49,  16,  24,  45,  30,  31,  23,  54,
     57,  58,  52,  33,  27,  28,  61,  37,
     42,  59,  56,  34,  62,  63,  60,  38,
     41,  51,  48,  53,  50,  55,  47,  46,
  };
  if (knight_square > 63U) {
    return KNIGHT_8X8_START;
  }
#if defined(__AVR__) && !defined(__AVR_TINY__)
  uint8_t knight_byte;
  __asm__("lpm\n\tmov %0, r0" : "=r"(knight_byte) : "z"(&knight_successors[knight_square]));
  return knight_byte;
#else
  return knight_successors[knight_square];
#endif
}

#endif
