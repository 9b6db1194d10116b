// The public calls that read and write text. `square_name` is in board/, which needs it too.
#include <knight/tours.hpp>
#include <string>
#include <string_view>

#include "notation/map.hpp"
#include "notation/squares.hpp"
#include "reasons/wording.hpp"

namespace knight {
inline namespace v1 {

Tour parse_squares(std::string_view names) { return detail::read_squares(names); }

Puzzle parse_map(std::string_view map) { return detail::read_map(map); }

std::string describe(const Reason& reason) { return detail::describe(reason, {}); }

}  // namespace v1
}  // namespace knight
