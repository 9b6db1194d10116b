// Stops the build if a tour in the table is illegal or incomplete. It produces no code.
#include <knight/lookup.hpp>

namespace knight::detail {
namespace {

constexpr bool is_complete_tour(const Answer& answer, int p, int q) {
  bool visited[max_side][max_side] = {};
  int squares = 0;
  int last_column = 0;
  int last_row = 0;
  const char* text = answer.text;
  for (; *text != '\0'; ++squares) {
    const int column = *text++ - 'A';
    int row = 0;
    while (*text >= '0' && *text <= '9') {
      row = row * 10 + (*text++ - '0');
    }
    if (column < 0 || column >= q || row < 1 || row > p || visited[column][row - 1]) {
      return false;
    }
    const int product = (column - last_column) * (row - last_row);
    if (squares > 0 && product != 2 && product != -2) {
      return false;
    }
    visited[column][row - 1] = true;
    last_column = column;
    last_row = row;
  }
  return squares == p * q && text == answer.text + answer.size;
}

// One assertion a board keeps each within the compilers' step limits and names the board at fault.
template <int P, int Q>
constexpr bool check_row() {
  constexpr Answer answer = lookup(P, Q);
  static_assert(answer.status != Status::tour || is_complete_tour(answer, P, Q),
                "the table's tour of P x Q is illegal or incomplete");
  if constexpr (Q > 1) {
    return check_row<P, Q - 1>();
  }
  return true;
}

template <int P>
constexpr bool check_rows() {
  if constexpr (P > 1) {
    static_assert(check_rows<P - 1>());
  }
  return check_row<P, max_side>();
}

static_assert(check_rows<max_side>());

}  // namespace
}  // namespace knight::detail
