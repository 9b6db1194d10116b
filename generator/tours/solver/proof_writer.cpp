// Once the answer is known, each smaller choice is tested again, from nothing but its path.
#include "solver/proof_writer.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "notation/notation.hpp"
#include "solver/completion.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/refutation_writer.hpp"
#include "solver/starts.hpp"

namespace knight::detail::exact {
namespace {

// The versions of the format, by what they can state.
constexpr int plain_version = 1;
constexpr int puzzle_version = 2;
constexpr int long_side_version = 3;
constexpr int lemma_version = 4;

int oldest_version_for(const Puzzle& puzzle) {
  if (std::max(puzzle.board.rows, puzzle.board.columns) > lettered_max_side) {
    return long_side_version;
  }
  return is_plain(puzzle) ? plain_version : puzzle_version;
}

std::string header(const Puzzle& puzzle, int version) {
  std::string text = "knight-proof " + std::to_string(version) + "\n";
  text += "board " + case_line(puzzle.board);
  if (!puzzle.holes.empty()) {
    text += "holes " + answer_text(puzzle.holes) + "\n";
  }
  if (!puzzle.prefix.empty()) {
    text += "prefix " + answer_text(puzzle.prefix) + "\n";
  }
  if (puzzle.end) {
    text += "last " + square_name(*puzzle.end) + "\n";
  }
  if (puzzle.closed) {
    text += "closed\n";
  }
  return text;
}

std::string heading(std::size_t place, Square square) {
  return "refute " + std::to_string(place) + " " + square_name(square);
}

class ProofWriter {
 public:
  ProofWriter(const Puzzle& puzzle, const Control& control, Search search)
      : puzzle_(puzzle), control_(control), search_(search) {}

  std::string write() && {
    const std::optional<Tour> tour = first_tour(puzzle_, control_);
    // The moves are refuted first, since a lemma among them changes how the starts are.
    if (tour && tour->size() > 1) {
      refute_smaller_moves(*tour);
    }
    if (puzzle_.prefix.empty()) {
      Tour smaller = squares_of(puzzle_);
      std::erase_if(smaller, [&](Square square) { return tour && square >= tour->front(); });
      refute_starts(smaller);
    } else if (!tour) {
      refute(heading(puzzle_.prefix.size(), puzzle_.prefix.back()), puzzle_, {});
    }
    return header(puzzle_, version()) + "answer " + answer_text(tour) + "\n" + beginnings_.text +
           moves_.text + "end\n";
  }

 private:
  [[nodiscard]] int version() const {
    if (beginnings_.has_lemmas || moves_.has_lemmas) {
      return lemma_version;
    }
    return has_sets_of_starts_ ? long_side_version : oldest_version_for(puzzle_);
  }

  void refute_starts(std::span<const Square> starts) {
    if (starts.empty()) {
      return;
    }
    if (puzzle_.closed && !puzzle_.end) {  // Such a tour can be entered anywhere.
      refute_start(starts.front());
      return;
    }
    for (const Square start : starts) {
      if (version() < long_side_version) {
        refute_start(start);
      }
    }
    if (version() >= long_side_version) {  // From the outset, or since a start took a lemma.
      refute_sets_of_starts(starts);
    }
  }

  void refute_sets_of_starts(std::span<const Square> starts) {
    beginnings_ = {};
    has_sets_of_starts_ = true;
    for (const Tour& set : by_colour(starts)) {
      if (!set.empty()) {
        refute("refute-starts " + square_name(set.front()), puzzle_, set);
      }
    }
  }

  void refute_start(Square start) { refute(heading(1, start), with_prefix(puzzle_, {start}), {}); }

  void refute(const std::string& title, const Puzzle& puzzle, std::span<const Square> starts) {
    CompletionTest test(puzzle, starts, control_, Mode::proving, search_);
    [[maybe_unused]] const bool completed = test.can_complete();
    assert(!completed);
    writer_.append(title, test.argument(), beginnings_);
  }

  void refute_smaller_moves(const Tour& tour) {
    const Puzzle begun = puzzle_.prefix.empty() ? with_prefix(puzzle_, {tour[0]}) : puzzle_;
    CompletionTest test(begun, {}, control_, Mode::proving, search_);
    test.adopt(tour);
    const Graph& graph = test.graph();
    std::vector<std::size_t> places(graph.size());
    for (std::size_t place = 0; place < tour.size(); ++place) {
      places[graph.vertex(tour[place])] = place;
    }
    for (std::size_t place = begun.prefix.size(); place < tour.size(); ++place) {
      const Vertex head = graph.vertex(tour[place - 1]);
      for (const Arc arc : graph.arcs(head)) {
        const bool on_path = places[arc.to] < place;
        if (on_path || !graph.is_square(arc.to)) {
          continue;
        }
        const bool entered = test.try_to_enter({head, arc});
        if (entered) {
          assert(places[arc.to] == place);
          break;
        }
        writer_.append(heading(place + 1, graph.square(arc.to)), test.argument(), moves_);
      }
    }
  }

  const Puzzle& puzzle_;
  const Control& control_;
  Search search_;
  RefutationWriter writer_{puzzle_};
  Refutations beginnings_;  // Of the smaller starts, or of the prefix.
  Refutations moves_;
  bool has_sets_of_starts_ = false;
};

}  // namespace
}  // namespace knight::detail::exact

namespace knight::detail {

std::string write_proof(const Puzzle& puzzle, const Control& control, exact::Search search) {
  return exact::ProofWriter(puzzle, control, search).write();
}

}  // namespace knight::detail
