#include "solver/exact_dfs.hpp"

#include "board/control.hpp"
#include "solver/completion.hpp"

namespace knight::exact {
namespace {

struct Observer {
  const Control& control;
  OnRefusal on_refusal;
};

class FirstTourSearch {
 public:
  /// `puzzle` has a prefix.
  FirstTourSearch(const Puzzle& puzzle, const Observer& observer)
      : observer_(observer),
        graph_(puzzle),
        test_(graph_, static_cast<bool>(observer.on_refusal), [this] { report_progress(); }),
        cover_(graph_),
        head_(graph_.link()) {
    for (const Square square : puzzle.prefix) {
      report_progress();
      enter(graph_.arc(head_, graph_.vertex(square)));
    }
  }

  /// The first `length` squares of the first tour.
  std::optional<Tour> run(std::size_t length) {
    if (!can_complete(cover_, tour_.size(), head_)) {
      return std::nullopt;
    }
    while (tour_.size() < length) {
      report_progress();
      // The guess is a whole tour, so one of these arcs is picked and the loop always advances.
      for (const Arc arc : graph_.arcs(head_)) {
        if (cover_.is_open(arc) && arc.to != graph_.link() && can_enter(arc)) {
          enter(arc);
          break;
        }
      }
    }
    return tour_;
  }

 private:
  void enter(Arc arc) {
    cover_.use(head_, arc);
    head_ = arc.to;
    tour_.push_back(graph_.square(head_));
  }

  bool can_enter(Arc arc) {
    if (cover_.state(arc) == EdgeState::picked) {
      return true;
    }
    Cover trial = cover_;
    trial.use(head_, arc);
    return can_complete(trial, tour_.size() + 1, arc.to);
  }

  /// `trial` has a path of `length` squares that ends at `last`. Its completion becomes the guess.
  bool can_complete(const Cover& trial, std::size_t length, Vertex last) {
    const std::optional<Cover> completed = test_.complete(trial);
    if (completed) {
      // Only its edges are kept, not its deductions: each refusal must stand on its own.
      cover_.adopt_guess(*completed);
    } else if (observer_.on_refusal) {
      observer_.on_refusal(length, graph_.square(last), test_.argument());
    }
    return completed.has_value();
  }

  void report_progress() const { ask_to_go_on(observer_.control, tour_.size()); }

  const Observer& observer_;
  Graph graph_;
  CompletionTest test_;
  Cover cover_;  // The path so far is used; the last tour found through it is picked.
  Vertex head_;
  Tour tour_;
};

/// At least `length` squares of the first tour.
std::optional<Tour> first_squares(const Puzzle& puzzle, std::size_t length,
                                  const Observer& observer) {
  if (square_count(puzzle) == 1 && !puzzle.closed) {
    return squares_of(puzzle);  // Too few vertices for a cycle.
  }
  if (!puzzle.prefix.empty()) {
    return FirstTourSearch(puzzle, observer).run(length);
  }
  for (const Square start : squares_of(puzzle)) {
    auto tour = first_squares(with_prefix(puzzle, {start}), length, observer);
    // A closed tour with a free end can be entered anywhere, so at the smallest square too.
    if (tour || (puzzle.closed && !puzzle.end)) {
      return tour;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Tour> first_tour(const Puzzle& puzzle, const Control& control,
                               const OnRefusal& on_refusal) {
  return first_squares(puzzle, square_count(puzzle), {control, on_refusal});
}

Outlook outlook(const Puzzle& puzzle, const Control& control) {
  const Observer observer{control, {}};
  const auto cut_to = [&puzzle](std::size_t length) {
    return with_prefix(puzzle, {puzzle.prefix.data(), puzzle.prefix.data() + length});
  };
  // Whether a path can be finished changes only once along it, so bisection finds where.
  std::size_t sound = 0;
  for (std::size_t lost = puzzle.prefix.size() + 1, tried = lost - 1; sound + 1 < lost;) {
    (first_squares(cut_to(tried), 0, observer) ? sound : lost) = tried;
    tried = (sound + lost) / 2;
  }
  const auto longer = sound < square_count(puzzle)
                          ? first_squares(cut_to(sound), sound + 1, observer)
                          : std::nullopt;
  return {sound, longer ? std::optional(longer->back()) : std::nullopt};
}

}  // namespace knight::exact
