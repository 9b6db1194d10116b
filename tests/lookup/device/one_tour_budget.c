/* All that firmware needs of a header from `--format c`. */
#include "tour.h"

unsigned next_square(unsigned square) { return knight_8x8_next(square); }
