// Once the answer is known, each smaller choice is tested again, from nothing but its path.
#include "solver/proof_writer.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "notation/notation.hpp"
#include "solver/completion.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/starts.hpp"

namespace knight::detail::exact {
namespace {

// The versions of the format, by what they can state.
constexpr int plain_version = 1;
constexpr int puzzle_version = 2;
constexpr int long_side_version = 3;

int version_for(const Puzzle& puzzle) {
  if (std::max(puzzle.board.rows, puzzle.board.columns) > lettered_max_side) {
    return long_side_version;
  }
  return is_plain(puzzle) ? plain_version : puzzle_version;
}

std::string header(const Puzzle& puzzle) {
  std::string text = "knight-proof " + std::to_string(version_for(puzzle)) + "\n";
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

const char* keyword(Rule rule) {
  switch (rule) {
    case Rule::count:
      return "count";
    case Rule::cut:
      return "cut";
    case Rule::assume:
      break;
  }
  return "assume";
}

std::string heading(std::size_t place, Square square) {
  return "refute " + std::to_string(place) + " " + square_name(square);
}

class ProofWriter {
 public:
  ProofWriter(const Puzzle& puzzle, const Control& control) : puzzle_(puzzle), control_(control) {
    for (const Square square : squares_of(puzzle)) {
      words_.push_back(" " + square_name(square));
    }
    words_.emplace_back(" *");  // The link.
    words_.emplace_back();      // No rule names the vertex between them: it is never in need.
    words_.emplace_back(" +");  // The entry.
  }

  std::string write() && {
    const std::optional<Tour> tour = first_tour(puzzle_, control_);
    text_ = header(puzzle_) + "answer " + answer_text(tour) + "\n";
    if (puzzle_.prefix.empty()) {
      Tour smaller = squares_of(puzzle_);
      std::erase_if(smaller, [&](Square square) { return tour && square >= tour->front(); });
      refute_starts(smaller);
    } else if (!tour) {
      refute(heading(puzzle_.prefix.size(), puzzle_.prefix.back()), puzzle_, {});
    }
    if (tour && tour->size() > 1) {
      refute_smaller_moves(*tour);
    }
    return std::move(text_) + "end\n";
  }

 private:
  void refute_starts(std::span<const Square> starts) {
    if (starts.empty()) {
      return;
    }
    if (puzzle_.closed && !puzzle_.end) {  // Such a tour can be entered anywhere.
      refute_start(starts.front());
    } else if (version_for(puzzle_) == long_side_version) {
      for (const Tour& set : by_colour(starts)) {
        if (!set.empty()) {
          refute("refute-starts " + square_name(set.front()), puzzle_, set);
        }
      }
    } else {
      for (const Square start : starts) {
        refute_start(start);
      }
    }
  }

  void refute_start(Square start) { refute(heading(1, start), with_prefix(puzzle_, {start}), {}); }

  void refute(const std::string& title, const Puzzle& puzzle, std::span<const Square> starts) {
    CompletionTest test(puzzle, starts, control_, Mode::proving);
    [[maybe_unused]] const bool completed = test.can_complete();
    assert(!completed);
    append(title, test.argument());
  }

  void refute_smaller_moves(const Tour& tour) {
    const Puzzle begun = puzzle_.prefix.empty() ? with_prefix(puzzle_, {tour[0]}) : puzzle_;
    CompletionTest test(begun, {}, control_, Mode::proving);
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
        append(heading(place + 1, graph.square(arc.to)), test.argument());
      }
    }
  }

  void append(const std::string& title, const Argument& argument) {
    text_ += title + "\n";
    for (const Step& step : argument.steps()) {
      text_ += keyword(step.rule);
      for (const Vertex vertex : step.vertices) {
        text_ += words_[vertex];
      }
      text_ += '\n';
    }
  }

  const Puzzle& puzzle_;
  const Control& control_;
  std::vector<std::string> words_;  // For each vertex.
  std::string text_;
};

}  // namespace
}  // namespace knight::detail::exact

namespace knight::detail {

std::string write_proof(const Puzzle& puzzle, const Control& control) {
  return exact::ProofWriter(puzzle, control).write();
}

}  // namespace knight::detail
