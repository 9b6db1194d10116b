/* Decodes the packed table, whose layout knight_table.h describes. Nothing here divides: small
   cores would need a library routine for it. */
#include "knight.h"

#if KNIGHT_TABLE_FORMAT != 1
#error "knight_table.h is from another version: regenerate it"
#endif

#ifdef __AVR_HAVE_LPMX__
/* AVR copies constants into RAM unless told otherwise, and reads flash with its own instruction. */
#define KNIGHT_IN_FLASH __attribute__((__progmem__))
#define KNIGHT_READ(byte, address) __asm__("lpm %0, Z" : "=r"(byte) : "z"(address))
#else
#define KNIGHT_IN_FLASH
#define KNIGHT_READ(byte, address) ((byte) = *(address))
#endif

/* Inlining keeps the cursor of knight_answer in registers, which saves both flash and stack. */
#ifdef __GNUC__
#define KNIGHT_INLINE static inline __attribute__((__always_inline__))
#else
#define KNIGHT_INLINE static inline
#endif

static const uint8_t knight_table[] KNIGHT_IN_FLASH = {KNIGHT_TABLE_BYTES};

KNIGHT_INLINE uint8_t knight_byte(const uint8_t* address) {
  uint8_t byte;
  KNIGHT_READ(byte, address);
  return byte;
}

/* The two-bit codes 0, 1, 2, 3 stand for -2, -1, +1, +2. */
KNIGHT_INLINE uint8_t knight_shift(uint8_t from, uint8_t code) {
  return (uint8_t)(from + code + (uint8_t)(code >> 1) - 2);
}

KNIGHT_INLINE int knight_find(knight_cursor* cursor, unsigned p, unsigned q) {
  const uint8_t* record = knight_table;
  cursor->private_moves = record;
  cursor->private_left = 0;
  cursor->row = 0;
  cursor->column = 0;
  /* The sides come first, so that the product cannot overflow 16 bits. */
  if (p - 1 >= KNIGHT_MAX_SIDE || q - 1 >= KNIGHT_MAX_SIDE ||
      (uint8_t)p * (uint8_t)q > KNIGHT_MAX_AREA) {
    return KNIGHT_OUT_OF_RANGE;
  }
  do {
    const uint8_t rows = knight_byte(record++);
    const uint8_t columns = knight_byte(record++);
    const knight_private_count squares = (knight_private_count)(rows * columns);
    if (rows == (uint8_t)p && columns == (uint8_t)q) {
      cursor->private_moves = record;
      cursor->private_left = squares;
      return (int)squares;
    }
    record += (knight_private_count)(squares + 1) >> 1;
  } while (record != knight_table + sizeof knight_table);
  return KNIGHT_IMPOSSIBLE;
}

KNIGHT_INLINE void knight_step(knight_cursor* cursor) {
  uint8_t move = knight_byte(cursor->private_moves);
  if ((--cursor->private_left & 1) != 0) {
    move >>= 4;
  } else {
    ++cursor->private_moves;
  }
  cursor->column = knight_shift(cursor->column, (move >> 2) & 3);
  cursor->row = knight_shift(cursor->row, move & 3);
}

int knight_begin(knight_cursor* cursor, unsigned p, unsigned q) {
  return knight_find(cursor, p, q);
}

int knight_next(knight_cursor* cursor) {
  if (cursor->private_left == 0) {
    return 0;
  }
  knight_step(cursor);
  return 1;
}

int knight_answer(unsigned p, unsigned q, char* out, size_t cap) {
  knight_cursor cursor;
  const int squares = knight_find(&cursor, p, q);
  char* end = out;
  if (cap != 0) {
    *out = '\0';
  }
  if (squares <= 0) {
    return squares;
  }
  do {
    knight_step(&cursor);
    const uint8_t has_tens = KNIGHT_TALLEST_TOUR > 9 && cursor.row > 9;
    if (cap <= 2U + has_tens) {
      return KNIGHT_BUFFER_TOO_SMALL;
    }
    cap -= 2U + has_tens;
    *end++ = (char)('A' - 1 + cursor.column);
    uint8_t ones = cursor.row;
    if (has_tens) {
      *end++ = ones > 19 ? '2' : '1';
      ones = (uint8_t)(ones - (ones > 19 ? 20 : 10));
    }
    *end++ = (char)('0' + ones);
    *end = '\0';
  } while (cursor.private_left != 0);
  return (int)(end - out);
}
