// Outputs are composed of tours in every form, noise of every kind, and at most one fault.
#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "layouts.hpp"
#include "reference_search.hpp"

namespace knight::detail::test::printing {
namespace {

constexpr std::array<Board, 6> composed_boards{{{3, 4}, {5, 5}, {6, 6}, {7, 4}, {5, 8}, {8, 8}}};

constexpr std::array<Layout, 6> composed_grids{{{"", "{number:>4}", "", "\n", ""},
                                                {"", "{number} ", "", "\n", "", 0},
                                                {"", "{number}\t", "", "\n\n", "\n"},
                                                {"+--+\n", " {number:<3}|", "|", "\n+--+\n", ""},
                                                {"", " {number:>2} *", "*", "\n", ""},
                                                {"[", "{number},", "[", "],", "]\n"}}};

constexpr std::array<Layout, 9> composed_lists{
    {{"", "{name}", "", "", ""},
     {"Route: ", "{name} -> ", "", "\n", ""},
     {"", "{name}\n", "", "", ""},
     {"", "{number}. {name}\n", "", "", ""},
     {"", "({row},{column}) ", "", "", "", 0},
     {"", "({row}, {column}) ", "", "\n", ""},
     {"Path = [", "{row}/{column}, ", "", "", "]\n"},
     {"", "{row} {column}\n", "", "", ""},
     {"", "Step {number}: row {row}, column {column}\n", "", "", "", 0}}};

constexpr std::array<std::string_view, 6> headings{
    "Solution {}:\n", "\nTour #{}\n", "--- found another ({}) ---\n", "Lösung {}\n\n", "\n", ""};

enum class Fault { none, swap, lost_square, repeat, stops_short };

class Composer {
 public:
  explicit Composer(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t count) { return random_() % count; }

  template <typename Choice, std::size_t count>
  Choice pick(const std::array<Choice, count>& choices) {
    return choices[below(count)];
  }

  Tour tour() { return random_tour(board, random_); }

  /// The fault is never at an end, where it could leave a legal path.
  Tour spoil(Tour path, Fault fault) {
    const std::size_t at = 4 + below(path.size() - 6);
    if (fault == Fault::swap) {
      std::swap(path[at], path[at - 1]);
    } else if (fault == Fault::lost_square) {
      path.erase(path.begin() + static_cast<std::ptrdiff_t>(at));
    } else if (fault == Fault::repeat) {
      path[at] = path[below(at - 1)];
    } else if (fault == Fault::stops_short) {
      path.resize(at);
    }
    return path;
  }

  /// A program keeps to its habits, unless it has a title for each part.
  std::string printed(const Tour& path) {
    if (heading_.size() > 1 && below(3) == 0) {
      is_grid_ = !is_grid_;
    }
    const std::string title = fmt::format(fmt::runtime(heading_), ++parts_);
    return title + (is_grid_ ? as_grid(grid_, board, path, grid_.from == 0 ? "-1" : "0")
                             : as_list(list_, path));
  }

  std::string noise() {
    switch (below(12)) {
      case 0:
        return "Knight at work\n" + picture(pick(std::array{"K", "N", "x", "♞", "#"}));
      case 1:
        return "Board\n" + as_grid(composed_grids[3], board, {}, "");
      case 2:
        return "Moves from each square:\n" + counts_of_moves();
      case 3:
        return counters(pick(std::array{"Try {}: {} squares\n", "depth {} nodes {}00\n"}));
      case 4:
        return "Enter the row (1-8): Enter the column (1-8): \n";
      case 5:
        return pick(std::array{"?- tour(8, 1/1, P).\n", "?- solve(5, 5, 1, 1).\n"});
      case 6:
        return "Starts that work:\nA1, C1, A3, C3, E1\nGoing on\n";
      case 7:
        return "Took 412 ms, 90211 calls\n";
      default:
        return "";
    }
  }

 private:
  std::string picture(std::string_view knight) {
    const std::size_t place = below(area(board));
    std::string text;
    for (std::size_t cell = 0; cell < area(board); ++cell) {
      text += cell == place ? knight : pick(std::array{".", ".", "*"});
      text += (cell + 1) % static_cast<std::size_t>(board.columns) == 0 ? "\n" : " ";
    }
    return text + "Next\n";
  }

  [[nodiscard]] std::string counts_of_moves() const {
    const std::vector<std::vector<std::size_t>> neighbours = neighbour_lists(board);
    std::string text;
    for (int row = 0; row < board.rows; ++row) {
      for (int column = 0; column < board.columns; ++column) {
        text += fmt::format("{:3}", neighbours[index_of(board, {column, row})].size());
      }
      text += "\n";
    }
    return text + "\n";
  }

  std::string counters(std::string_view line) {
    const std::size_t lines = 1 + below(20);
    std::string text;
    for (std::size_t number = 1; number <= lines; ++number) {
      text += fmt::format(fmt::runtime(line), number, 10 + below(50));
    }
    return text;
  }

  std::mt19937 random_;
  Layout grid_ = pick(composed_grids);
  Layout list_ = pick(composed_lists);
  std::string_view heading_ = pick(headings);
  bool is_grid_ = below(2) == 0;
  int parts_ = 0;

 public:
  Board board = pick(composed_boards);
  /// With nothing between two paths, only a full one shows where it ends.
  bool has_titles = heading_.size() > 1;
};

struct Composed {
  std::string text;
  std::string truth = "tour";
};

Composed compose(Composer& composer, Fault fault) {
  Composed composed;
  const std::size_t tours = 1 + composer.below(4);
  const std::size_t spoilt = fault == Fault::stops_short ? tours - 1 : composer.below(tours);
  for (std::size_t part = 0; part < tours; ++part) {
    composed.text += composer.noise();
    Tour path = composer.tour();
    if (composer.has_titles && composer.below(3) == 0) {
      composed.text += composer.printed(composer.spoil(path, Fault::stops_short));
    }
    if (part == spoilt) {
      path = composer.spoil(path, fault);
      composed.truth = true_verdict(composer.board, path);
    }
    composed.text += composer.printed(path);
  }
  composed.text += composer.noise();
  return composed;
}

}  // namespace

TEST_CASE("composed outputs get the verdict of their worst path") {
  constexpr unsigned rounds = 2500;
  constexpr std::array faults{Fault::none, Fault::swap, Fault::lost_square, Fault::repeat,
                              Fault::stops_short};
  unsigned refusals = 0;
  for (unsigned seed = 0; seed < rounds; ++seed) {
    Composer composer(seed);
    const Composed composed = compose(composer, faults[seed % faults.size()]);
    const bool has_size = composed.truth == "unfinished" || composer.below(2) == 0;
    const std::string verdict =
        shown(composed.text, {has_size ? std::optional(composer.board) : std::nullopt});
    INFO("seed ", seed, ", size ", has_size, "\n", composed.text, verdict);
    if (composed.truth != "tour" && verdict.starts_with("refused: line ")) {
      ++refusals;
    } else {
      CHECK(verdict.starts_with(composed.truth));
    }
  }
  CHECK(refusals < rounds / 50);
}

TEST_CASE("all 1,728 tours of 5x5 are read, and a fault in any one is found") {
  constexpr Board board{5, 5};
  std::vector<Tour> tours;
  for (const Square start : squares_of({board})) {
    if (colour(start) == 0) {
      std::ranges::move(tours_from({board}, {start}), std::back_inserter(tours));
    }
  }
  REQUIRE(tours.size() == 1728);
  const auto as_board = [&](const Tour& tour) {
    std::string text = "     A  B  C  D  E\n  +---------------\n";
    for (int row = 0; row < board.rows; ++row) {
      text += fmt::format("{} |", row + 1);
      for (int column = 0; column < board.columns; ++column) {
        const auto place = std::ranges::find(tour, Square{column, row}) - tour.begin();
        text += fmt::format("{:3}", place + 1);
      }
      text += "\n";
    }
    return text + "\n";
  };
  const auto in_all_forms = [&] {
    std::array<std::string, 3> texts;
    for (const Tour& tour : tours) {
      texts[0] += answer_text(tour) + "\n";
      texts[1] += as_grid(composed_grids[0], board, tour, "0") + "\n";
      texts[2] += as_board(tour);
    }
    return texts;
  };
  for (const std::string& text : in_all_forms()) {
    check_says(shown(text), {"tour: ", "Judged 1728 paths: all are right.\n"});
  }
  std::swap(tours[1000][7], tours[1000][8]);
  for (const std::string& text : in_all_forms()) {
    check_says(shown(text), {"not a tour: line ", "1728 paths: 1727 are right"});
  }
}

}  // namespace knight::detail::test::printing
