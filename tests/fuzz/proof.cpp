// Whatever the checker accepts must be true.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "notation/notation.hpp"
#include "notation/text.hpp"
#include "solver/exact_dfs.hpp"
#include "verify/checker.hpp"

namespace {

/// What the checker says that it has proved.
knight::Puzzle puzzle_of(const knight::detail::verify::Claim& claim) {
  const auto squares = [](std::string_view text) { return knight::detail::take_squares(text); };
  knight::Puzzle puzzle{knight::Board{claim.rows, claim.columns}};
  puzzle.holes = squares(claim.holes);
  std::ranges::sort(puzzle.holes);
  puzzle.prefix = squares(claim.prefix);
  for (const knight::Square end : squares(claim.last)) {
    puzzle.end = end;
  }
  puzzle.closed = claim.closed;
  return puzzle;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace knight;
  using namespace knight::detail;
  try {
    const verify::Claim claim = verify::check_proof({reinterpret_cast<const char*>(data), size});
    if (claim.answer != answer_text(exact::first_tour(puzzle_of(claim)))) {
      std::abort();
    }
  } catch (const verify::Rejected&) {
    return 0;
  } catch (const verify::Unreadable&) {
    return 0;
  }
  return 0;
}
