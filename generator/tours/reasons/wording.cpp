// The words for a Reason.
#include <cstddef>
#include <knight/tours.hpp>
#include <stdexcept>
#include <string>

namespace KNIGHT_PUBLIC_NAMESPACE {
namespace {

/// A Reason's values as words. One that a caller has made may lack some.
struct Words {
  const Reason& reason;
  const Wording& wording;

  [[nodiscard]] std::string square(std::size_t at) const {
    return at < reason.squares.size() ? wording.square(reason.squares[at]) : "?";
  }
  [[nodiscard]] std::string count(std::size_t at, std::size_t more = 0) const {
    return at < reason.counts.size() ? std::to_string(reason.counts[at] + more) : "?";
  }
  [[nodiscard]] std::string place(std::size_t at) const { return count(at, wording.first_number); }

  [[nodiscard]] std::string misstep(const std::string& what) const {
    return "square " + place(0) + " is " + square(0) + ", which " + what;
  }

  [[nodiscard]] std::string wrong_colour(const std::string& which) const {
    return "the " + which + ", " + square(0) +
           ", has the wrong colour: every move changes colour and the other has one square more, "
           "so a tour must " +
           which + " on that";
  }

  [[nodiscard]] std::string four_lines(const std::string& such_a_tour) const {
    const std::string lines = reason.board.rows == 4 ? "rows" : "columns";
    return "the two outer " + lines + " reach only the two middle " + lines + ", so " +
           such_a_tour +
           " would alternate between outer and middle, and meet outer squares of one colour only";
  }

  [[nodiscard]] std::string too_narrow() const {
    const std::string line = reason.board.rows == 2 ? "column" : "row";
    return reason.board.rows == 1 || reason.board.columns == 1
               ? "a knight cannot move on a board one square wide"
               : "every move would go two " + line +
                     "s along, so the knight never reaches a neighbouring " + line;
  }

  [[nodiscard]] std::string closed_odd() const {
    std::string text =
        "every move changes colour, so a closed tour needs an even number of squares";
    if (!reason.counts.empty()) {
      text += "; the colours have " + count(0) + " and " + count(1);
    }
    return text;
  }

  [[nodiscard]] std::string dead_end(const std::string& objection) const {
    return square(0) + " has only one way in, so it must be last, but " + objection;
  }

  [[nodiscard]] std::string falls_apart() const {
    const std::size_t size = reason.squares.size();
    std::string text = "without " + square(0);
    for (std::size_t at = 1; at < size; ++at) {
      text += ", " + square(at);
    }
    return text + " the board falls into " + count(0) + " pieces, and " + std::to_string(size) +
           " squares can join at most " + std::to_string(size + 1);
  }
};

}  // namespace

std::string describe(const Reason& reason) { return describe(reason, {}); }

std::string describe(const Reason& reason, const Wording& wording) {
  if (!wording.square) {
    throw std::invalid_argument("describe needs a function to name the squares");
  }
  const Words words{reason, wording};
  switch (reason.cause) {
    case Cause::none:
      break;
    case Cause::no_squares:
      return "no squares are left: all are holes";
    case Cause::too_narrow:
      return words.too_narrow();
    case Cause::centre_of_3x3:
      return "no move leads to or from the centre, " + words.square(0);
    case Cause::cut_off:
      return words.square(0) + " is cut off from " + words.square(1);
    case Cause::falls_apart:
      return words.falls_apart();
    case Cause::colours:
      return "the colours do not balance: every move changes colour, but A1's colour has " +
             words.count(0) + " squares and the other " + words.count(1);
    case Cause::start_colour:
      return words.wrong_colour("start");
    case Cause::end_colour:
      return words.wrong_colour("end");
    case Cause::ends_alike:
      return "the end, " + words.square(0) + ", has the wrong colour: a tour of " + words.count(0) +
             " squares cannot end on the colour of its start";
    case Cause::middle_start:
      return words.four_lines(reason.board.rows == 4 ? "a tour from a middle row"
                                                     : "a tour from a middle column");
    case Cause::closed_side_of_4:
      return words.four_lines("a closed tour");
    case Cause::closed_odd:
      return words.closed_odd();
    case Cause::too_few_to_close:
      return "a closed tour needs more than two squares";
    case Cause::searched:
      return "the exact search excludes it";
    case Cause::off_board:
      return words.misstep("is off the board");
    case Cause::hole:
      return words.misstep("is a hole");
    case Cause::repeat:
      return words.misstep("repeats square " + words.place(1));
    case Cause::jump:
      return words.misstep("is not a knight's move from " + words.square(1));
    case Cause::leaves_prefix:
      return words.misstep("should be " + words.square(1));
    case Cause::end_too_soon:
      return "the end, " + words.square(0) + ", is already visited as square " + words.place(0);
    case Cause::not_closed:
      return "the end, " + words.square(0) + ", is not a move from the start, " + words.square(1);
    case Cause::unfinished:
      return "the tour stops after " + words.count(0) + " of " + words.count(1) +
             " squares: " + words.square(0) + " is missing";
    case Cause::two_dead_ends:
      return words.square(0) + " and " + words.square(1) +
             " each have only one way in, and only one of them can be last";
    case Cause::dead_end_too_soon:
      return words.dead_end("that way is from " + words.square(1) + ", with " + words.count(0) +
                            " squares still to visit");
    case Cause::dead_end_colour:
      return words.dead_end("every move changes colour, and the last square has the other");
    case Cause::dead_end_not_end:
      return words.dead_end("the end is " + words.square(1));
    case Cause::dead_end_not_closed:
      return words.dead_end("it is not a move from the start, " + words.square(1));
  }
  return "nothing is wrong";
}

}  // namespace KNIGHT_PUBLIC_NAMESPACE
