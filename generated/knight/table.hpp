/* Written by knight-tablegen. Do not edit; to write it again, run
   cmake --build BUILD --target update-generated, or knight-tablegen --out DIR */
#ifndef KNIGHT_TABLE_HPP
#define KNIGHT_TABLE_HPP

#include <stddef.h>
#include <stdint.h>

namespace knight {

/// The table holds every board with p * q <= max_area and p, q <= max_side.
constexpr int max_area = 26;
constexpr int max_side = 26;
/// The bytes that hold any answer, with its terminator.
constexpr size_t answer_size = 51;

namespace detail {

constexpr int table_format = 1;

struct Entry {
  uint16_t size;
  char text[answer_size];
};

// A template, because C++14 has no other way to keep one copy of a header's data in a program.
template <typename = void>
struct Table {
  static constexpr Entry entries[13] = {
      /*   0: other */ {10, "impossible"},
      /*   1: 1x1   */ {2, "A1"},
      /*   2: 3x4   */ {24, "A1C2A3B1D2B3C1A2C3D1B2D3"},
      /*   3: 3x7   */ {42, "A1B3D2F1G3E2G1F3E1G2E3C2A3B1C3A2C1D3B2D1F2"},
      /*   4: 3x8   */ {48, "A1B3C1A2C3D1B2D3E1G2E3C2A3B1D2F1H2F3G1E2G3H1F2H3"},
      /*   5: 4x3   */ {24, "A1B3C1A2B4C2A3B1C3A4B2C4"},
      /*   6: 4x5   */ {40, "A1B3C1A2B4D3E1C2D4E2C3A4B2D1E3C4A3B1D2E4"},
      /*   7: 4x6   */ {48, "A1B3C1A2B4C2D4E2F4D3E1F3D2B1A3C4B2A4C3E4F2D1E3F1"},
      /*   8: 5x4   */ {40, "A1B3A5C4D2B1A3B5D4C2B4A2C1D3C5A4B2D1C3D5"},
      /*   9: 5x5   */ {50, "A1B3A5C4A3B1D2E4C5A4B2D1C3B5D4E2C1A2B4D5E3C2E1D3E5"},
      /*  10: 6x4   */ {48, "A1B3A5C6D4B5D6C4D2B1A3C2B4A2C1D3B2D1C3D5B6A4C5A6"},
      /*  11: 7x3   */ {42, "A1B3C1A2C3B1A3C2B4A6C7B5A7C6A5B7C5A4B2C4B6"},
      /*  12: 8x3   */ {48, "A1B3C1A2B4C2A3B1C3A4B2C4A5B7C5A6B8C6A7B5C7A8B6C8"},
  };

  // The entry of board p x q is entries[index[p - 1][q - 1]].
  static constexpr uint8_t index[max_side][max_side] = {
      /* p =  1 */ {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
      /* p =  2 */ {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
      /* p =  3 */ {0, 0, 0, 2, 0, 0, 3, 4},
      /* p =  4 */ {0, 0, 5, 0, 6, 7},
      /* p =  5 */ {0, 0, 0, 8, 9},
      /* p =  6 */ {0, 0, 0, 10},
      /* p =  7 */ {0, 0, 11},
      /* p =  8 */ {0, 0, 12},
      /* p =  9 */ {0, 0},
      /* p = 10 */ {0, 0},
      /* p = 11 */ {0, 0},
      /* p = 12 */ {0, 0},
      /* p = 13 */ {0, 0},
      /* p = 14 */ {0},
      /* p = 15 */ {0},
      /* p = 16 */ {0},
      /* p = 17 */ {0},
      /* p = 18 */ {0},
      /* p = 19 */ {0},
      /* p = 20 */ {0},
      /* p = 21 */ {0},
      /* p = 22 */ {0},
      /* p = 23 */ {0},
      /* p = 24 */ {0},
      /* p = 25 */ {0},
      /* p = 26 */ {0},
  };
};

#ifndef __cpp_inline_variables
template <typename Unused>
constexpr Entry Table<Unused>::entries[13];
template <typename Unused>
constexpr uint8_t Table<Unused>::index[max_side][max_side];
#endif

}  // namespace detail
}  // namespace knight

#endif
