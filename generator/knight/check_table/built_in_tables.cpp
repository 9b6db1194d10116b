// `knight verify --built-in`. This is the only part of `knight` that is built with the tables.
#include "check_table/built_in_tables.hpp"

#include <fmt/format.h>
#include <knight.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <knight/lookup.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "check_table/listed_table.hpp"
#include "cli/error.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

// Each reader gives the answer's text, or in brackets what else it found.

std::string read_constexpr(Board board) {
  const Answer answer = lookup(board.rows, board.columns);
  const Status expected = answer.text == no_tour_text ? Status::impossible : Status::tour;
  const bool consistent =
      answer.status == expected && answer.size == std::string_view(answer.text).size();
  return consistent ? answer.text : "(a wrong status or size)";
}

std::string read_device_text(Board board) {
  std::array<char, KNIGHT_ANSWER_SIZE> text{};
  const int length = knight_answer(static_cast<unsigned>(board.rows),
                                   static_cast<unsigned>(board.columns), text.data(), text.size());
  if (length == KNIGHT_IMPOSSIBLE) {
    return std::string(no_tour_text);
  }
  return length < 0 ? "(an error)" : std::string(text.data(), static_cast<std::size_t>(length));
}

std::string read_device_cursor(Board board) {
  knight_cursor cursor;
  const int squares = knight_begin(&cursor, static_cast<unsigned>(board.rows),
                                   static_cast<unsigned>(board.columns));
  Tour tour;
  while (knight_next(&cursor) != 0) {
    tour.push_back({cursor.column - 1, cursor.row - 1});
  }
  return squares == KNIGHT_IMPOSSIBLE ? std::string(no_tour_text) : answer_text(tour);
}

/// Where `stored` leaves the proved answer, with the rest of both.
std::string difference(std::string_view stored, std::string_view proved) {
  for (int place = 1;; ++place) {
    const std::string_view stored_rest = stored;
    const std::string_view proved_rest = proved;
    const std::optional<Square> square = take_square(stored);
    if (!square || square != take_square(proved)) {
      return fmt::format("from square {} it has {} where the proof has {}", place,
                         quote(stored_rest), quote(proved_rest));
    }
  }
}

struct Audit {
  std::size_t tours = 0;
  std::vector<std::string> faults;

  void check(Board board) {
    struct Reader {
      std::string_view name;
      std::string (*read)(Board);
    };
    constexpr std::array<Reader, 3> readers{{{"knight::lookup", read_constexpr},
                                             {"knight_answer", read_device_text},
                                             {"knight_cursor", read_device_cursor}}};
    const std::string proved = proved_answer(board);
    if (proved != no_tour_text) {
      ++tours;
    }
    for (const Reader& reader : readers) {
      if (const std::string stored = reader.read(board); stored != proved) {
        faults.push_back(fmt::format("board {}: {} is wrong: {}", board_name(board), reader.name,
                                     difference(stored, proved)));
      }
    }
  }
};

/// Not the generator's list: a board that it left out would be stored as impossible, unproved.
std::vector<Board> promised_boards() {
  std::vector<Board> boards;
  for (int rows = 1; rows <= max_side; ++rows) {
    for (int columns = 1; columns <= std::min(max_side, max_area / rows); ++columns) {
      boards.push_back({rows, columns});
    }
  }
  return boards;
}

Audit audit_all(const std::vector<Board>& boards) {
  Audit audit;
  Progress progress("proving the table", boards.size());
  for (const Board board : boards) {
    try {
      audit.check(board);
    } catch (const std::logic_error& rejection) {
      audit.faults.emplace_back(rejection.what());
    }
    progress.advance(1);
  }
  return audit;
}

}  // namespace

int verify_built_in_tables() {
  static_assert(max_area == KNIGHT_MAX_AREA, "the two tables are from different runs");
  const std::vector<Board> boards = promised_boards();
  const Audit audit = audit_all(boards);
  for (const std::string& fault : audit.faults) {
    report("knight verify", "rejected: " + fault);
  }
  if (!audit.faults.empty()) {
    return exit_no;
  }
  print(
      fmt::format("Proved all {} boards of up to {} squares: {} first tours, {} impossible.\n"
                  "The constexpr table and the device table hold exactly these answers.\n",
                  boards.size(), max_area, audit.tours, boards.size() - audit.tours));
  return exit_done;
}

}  // namespace knight::detail
