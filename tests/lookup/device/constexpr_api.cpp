// Prints the answer for every board of the table through knight/lookup.hpp, as freestanding C++14.
#include <knight/lookup.hpp>

#include "platform.h"

static_assert(knight::lookup(4, 3).size == 24, "the lookup works at compile time");

void run_firmware() {
  for (volatile int p = -1; p <= 27; p = p + 1) {
    for (int q = -1; q <= 27; ++q) {
      const knight::Answer answer = knight::lookup(p, q);
      if (answer.status != knight::Status::out_of_range) {
        put_line(answer.text);
      }
    }
  }
  put_line("end of checks");
}
