// Joining both ends of a tour to one extra vertex, the link, makes a cycle through every vertex.
// A refutation shows that no such cycle contains the edges of a given beginning.
#include "checker.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace knight::verify {
namespace {

using std::size_t;
using std::to_string;
using Vertices = std::vector<size_t>;  // Squares are numbered in square order; the link is last.

enum class Use : char { open, used, banned };

struct Arc {
  size_t from;
  size_t to;
  size_t edge;
};

/// What is known of every cycle that is still possible.
struct Facts {
  std::vector<Use> edges;
  std::vector<int> need;  // For each vertex, 2 less its used edges.
};

class Checker {
 public:
  explicit Checker(std::string_view text)
      : rest_(text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text), bytes_(text.size()) {}

  Claim check() {
    if (read_header() != "answer" || words_.size() != 1) {
      reject("expected 'answer' and then the tour or 'impossible'");
    }
    const std::string answer(words_[0]);
    const Vertices tour = answer == "impossible" ? Vertices{} : legal_tour(answer);
    size_t starts = tour.empty() ? squares_ : tour[0];
    for (size_t start = 0; prefix_.empty() && start < starts; ++start) {
      if (!is_hole_[start]) {
        refute(1, start, begin_with({start}));
        starts = closed_ && last_.empty() ? 0 : starts;  // Any closed tour can start here too.
      }
    }
    if (!tour.empty()) {
      refute_smaller_moves(tour);
    } else if (!prefix_.empty()) {
      refute(prefix_.size(), prefix_.back(), begin_with(prefix_));
    }
    if (read_line() != "end" || !words_.empty() || !read_line().empty()) {
      reject("expected 'end', and nothing after it");
    }
    return {static_cast<int>(rows_),
            static_cast<int>(columns_),
            answer,
            given_["holes"],
            given_["prefix"],
            given_["last"],
            closed_};
  }

 private:
  // Reading

  [[noreturn]] void reject(const std::string& reason) const {
    throw Rejected(line(), where() + reason);
  }
  [[noreturn]] void refuse(const std::string& reason) const {
    throw Unreadable(line(), where() + reason);
  }
  [[nodiscard]] size_t line() const { return std::max<size_t>(line_, 1); }
  [[nodiscard]] std::string where() const {
    const std::string board = "board " + to_string(rows_) + "x" + to_string(columns_) + ", ";
    return (squares_ == 0 ? "" : board) + "line " + to_string(line()) + ": ";
  }

  /// Returns the first word of the next line that has one, or "" at the end; `words_` get the rest.
  std::string_view read_line() {
    words_.clear();
    while (words_.empty() && !rest_.empty()) {
      const std::string_view line = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
      ++line_;
      for (size_t at = 0; (at = line.find_first_not_of(" \t\r", at)) < line.size();) {
        words_.push_back(line.substr(at, line.find_first_of(" \t\r", at) - at));
        at += words_.back().size();
      }
    }
    const std::string_view keyword = words_.empty() ? "" : words_.front();
    words_.erase(words_.begin(), words_.begin() + (words_.empty() ? 0 : 1));
    return keyword;
  }

  /// The value of `word` if it is a number from 1 to `most`, else 0.
  static size_t number(std::string_view word, size_t most) {
    size_t value = 0;
    const char* const end = word.data() + word.size();
    const bool whole = std::from_chars(word.data(), end, value).ptr == end;
    return whole && value <= most && !word.starts_with('0') ? value : 0;
  }

  /// Returns the first word after the header.
  std::string_view read_header() {
    if (read_line() != "knight-proof" || words_.size() != 1 || number(words_[0], 2) == 0) {
      refuse("not a proof, which is ASCII text that begins with 'knight-proof 1' or 2");
    }
    const bool constrained = words_[0] == "2";
    if (const size_t most = constrained ? max_proof_bytes : max_version_1_bytes; bytes_ > most) {
      refuse("larger than the limit of " + to_string(most >> 20) + " MiB");
    }
    if (read_line() == "board" && words_.size() == 2) {
      rows_ = number(words_[0], 26);
      columns_ = number(words_[1], 26);
    }
    squares_ = rows_ * columns_;
    if (squares_ == 0) {
      refuse("expected 'board P Q' with sides from 1 to 26");
    }
    is_hole_.resize(squares_ + 1);
    size_ = squares_;
    std::string_view keyword = read_line();
    for (const std::string_view wanted : {"holes", "prefix", "last", "closed"}) {
      if (constrained && keyword == wanted && words_.size() == (wanted == "closed" ? 0 : 1)) {
        constrain(wanted, words_.empty() ? "" : words_[0]);
        keyword = read_line();
      }
    }
    return keyword;
  }

  void constrain(std::string_view kind, std::string_view squares) {
    for (const size_t hole : squares_in(kind == "holes" ? squares : "")) {
      is_hole_[hole] = true;
      --size_;
    }
    prefix_ = kind == "prefix" ? legal_path(squares) : prefix_;
    last_ = kind == "last" ? squares_in(squares, 1) : last_;
    closed_ = kind == "closed";
    given_[kind] = squares;
  }

  [[nodiscard]] std::string name(size_t square) const {
    return static_cast<char>('A' + square / rows_) + to_string(square % rows_ + 1);
  }

  /// The vertices that `words` name. None may come twice.
  [[nodiscard]] Vertices distinct(const std::vector<std::string_view>& words) const {
    Vertices vertices;
    std::vector<bool> seen(squares_ + 1);
    for (const std::string_view word : words) {
      const auto column = static_cast<size_t>(word[0] - 'A');
      const size_t row = number(word.substr(1), rows_);
      if (word != "*" && (column >= columns_ || row == 0 || is_hole_[column * rows_ + row - 1])) {
        reject("name " + to_string(vertices.size() + 1) + " is not that of a square on this board");
      }
      vertices.push_back(word == "*" ? squares_ : column * rows_ + row - 1);
      if (seen[vertices.back()]) {
        reject(std::string(word) + " comes twice");
      }
      seen[vertices.back()] = true;
    }
    return vertices;
  }

  // The board

  [[nodiscard]] bool is_move(size_t a, size_t b) const {
    const auto apart = [](size_t x, size_t y) { return std::max(x, y) - std::min(x, y); };
    return apart(a / rows_, b / rows_) * apart(a % rows_, b % rows_) == 2;
  }

  [[nodiscard]] size_t colour(size_t square) const { return (square / rows_ + square % rows_) % 2; }

  /// Whether a tour from `first` may end on `last`. Every move changes the colour.
  [[nodiscard]] bool may_end(size_t first, size_t last) const {
    return colour(last) == (colour(first) + size_ - 1) % 2 && (last_.empty() || last_[0] == last) &&
           (!closed_ || (size_ > 2 && is_move(first, last)));
  }

  /// Up to `most` squares, written with nothing between them.
  [[nodiscard]] Vertices squares_in(std::string_view text, size_t most = SIZE_MAX) const {
    std::vector<std::string_view> words;
    for (; !text.empty(); text.remove_prefix(words.back().size())) {
      words.push_back(text.substr(0, text.find_first_not_of("0123456789", 1)));
    }
    if (words.size() > most || std::ranges::count(words, "*") != 0) {
      reject(most == 1 ? "expected one square" : "expected squares and nothing else");
    }
    return distinct(words);
  }

  [[nodiscard]] Vertices legal_path(std::string_view text) const {
    Vertices path = squares_in(text);
    for (size_t i = 1; i < path.size(); ++i) {
      if (!is_move(path[i - 1], path[i])) {
        reject(name(path[i - 1]) + " to " + name(path[i]) + " is not a knight's move");
      }
    }
    return path;
  }

  [[nodiscard]] Vertices legal_tour(std::string_view text) const {
    Vertices tour = legal_path(text);
    if (tour.size() != size_) {
      reject("the tour must have each of the " + to_string(size_) + " squares");
    }
    const bool has_prefix = std::equal(prefix_.begin(), prefix_.end(), tour.begin());
    if (!has_prefix || !may_end(tour[0], tour.back())) {
      reject("the tour does not meet the constraints");
    }
    return tour;
  }

  /// Builds the graph for tours that begin with `path`. Each vertex's arcs are in square order.
  Facts begin_with(const Vertices& path) {
    arcs_.assign(squares_ + 1, {});
    Facts facts{{}, std::vector<int>(squares_ + 1, 2)};
    const auto join = [&](size_t a, size_t b, bool wanted) {
      if (wanted && !is_hole_[a] && !is_hole_[b]) {
        arcs_[a].push_back({a, b, facts.edges.size()});
        arcs_[b].push_back({b, a, facts.edges.size()});
        facts.edges.push_back(Use::open);
      }
    };
    for (size_t a = 0; a < squares_; ++a) {
      // A move goes at most two columns on.
      for (size_t b = a + 1; b < std::min(squares_, a + 3 * rows_); ++b) {
        join(a, b, is_move(a, b));
      }
      join(a, squares_, a == path[0] || may_end(path[0], a));
    }
    for (size_t i = 0; i < path.size(); ++i) {
      use(facts, *std::ranges::find(arcs_[path[i]], i == 0 ? squares_ : path[i - 1], &Arc::to));
    }
    return facts;
  }

  /// Uses an edge if it is still open. A vertex that then has its two edges can have no others.
  void use(Facts& facts, Arc arc) const {
    if (facts.edges[arc.edge] != Use::open) {
      return;
    }
    facts.edges[arc.edge] = Use::used;
    for (const size_t end : {arc.from, arc.to}) {
      if (--facts.need[end] == 0) {
        std::ranges::for_each(arcs_[end], [&facts](Arc other) { ban(facts, other); });
      }
    }
  }

  static void ban(Facts& facts, Arc arc) {
    facts.edges[arc.edge] = facts.edges[arc.edge] == Use::used ? Use::used : Use::banned;
  }

  // What must be refuted

  void refute_smaller_moves(const Vertices& tour) {
    const Vertices given = prefix_.empty() ? Vertices{tour[0]} : prefix_;
    Facts path = begin_with(given);
    for (size_t i = given.size(); i < tour.size(); ++i) {
      for (const Arc arc : arcs_[tour[i - 1]]) {
        // An edge from the head of the path is open exactly if it leads to an unvisited square.
        if (arc.to < tour[i] && path.edges[arc.edge] == Use::open) {
          Facts facts = path;
          use(facts, arc);
          refute(i + 1, arc.to, std::move(facts));
        } else if (arc.to == tour[i]) {
          use(path, arc);
        }
      }
    }
  }

  /// Reads the steps that show `facts`, with `square` at that place of the tour, to be impossible.
  void refute(size_t place, size_t square, Facts facts) {
    const std::string heading = "refute " + to_string(place) + " " + name(square);
    if (read_line() != "refute" || words_.size() != 2 || number(words_[0], squares_) != place ||
        words_[1] != name(square)) {
      reject("expected '" + heading + "': nothing shows that this smaller choice fails");
    }
    if (size_ == 1 && may_end(square, square)) {
      reject(name(square) + " completes a tour");  // The rules assume a cycle of three or more.
    }
    std::vector<Facts> otherwise;  // For each open assumption, the facts if it is false.
    for (;;) {
      const std::string_view rule = read_line();
      if (rule == "assume") {
        if (otherwise.size() == max_open_assumptions) {
          refuse("more than " + to_string(max_open_assumptions) + " assumptions are open at once");
        }
        otherwise.push_back(assume(facts, distinct(words_)));
      } else if (rule != "count" && rule != "cut") {
        reject("'" + heading + "' is unfinished: expected 'count', 'cut' or 'assume'");
      } else if (rule == "count" ? count(facts, distinct(words_)) : cut(facts, distinct(words_))) {
        if (otherwise.empty()) {
          return;
        }
        facts = std::move(otherwise.back());
        otherwise.pop_back();
      }
    }
  }

  // The three rules. `count` and `cut` return whether they have found a contradiction.

  /// A cycle has an edge or lacks it. Uses the edge, and returns the facts for the other case.
  Facts assume(Facts& facts, const Vertices& ends) const {
    for (const Arc arc : ends.size() == 2 ? arcs_[ends[0]] : std::vector<Arc>{}) {
      if (arc.to == ends[1] && facts.edges[arc.edge] == Use::open) {
        Facts otherwise = facts;
        ban(otherwise, arc);
        use(facts, arc);
        return otherwise;
      }
    }
    reject("'assume' must name the two ends of an open edge");
  }

  /// A vertex can give a set no more edges than it needs itself, nor more than it has open to it.
  bool count(Facts& facts, const Vertices& set) const {
    std::vector<int> offered(squares_ + 1);
    std::vector<bool> in_set(squares_ + 1);
    std::vector<Arc> offers;
    int demand = 0;
    int supply = 0;
    for (const size_t member : set) {
      in_set[member] = true;
      demand += facts.need[member];
      for (const Arc arc : arcs_[member]) {
        if (facts.edges[arc.edge] == Use::open) {
          offers.push_back(arc);
          supply += ++offered[arc.to] <= facts.need[arc.to] ? 1 : 0;
        }
      }
    }
    if (supply > demand) {
      reject("the set needs " + to_string(demand) + " edges and can get " + to_string(supply));
    }
    if (supply < demand) {
      return true;
    }
    // With nothing to spare, every neighbour must give the set all that it can.
    const std::vector<int> need = facts.need;
    for (const Arc offer : offers) {
      if (offered[offer.to] <= need[offer.to]) {
        use(facts, offer);
        continue;
      }
      for (const Arc other : arcs_[offer.to]) {
        if (!in_set[other.to]) {
          ban(facts, other);
        }
      }
    }
    return false;
  }

  /// Removing k vertices from a cycle leaves at most k pieces, or one if k is 0.
  [[nodiscard]] bool cut(const Facts& facts, const Vertices& removed) const {
    std::vector<bool> seen(squares_ + 1);
    std::ranges::for_each(removed, [&seen](size_t vertex) { seen[vertex] = true; });
    size_t pieces = 0;
    for (size_t first = 0; first <= squares_; ++first) {
      if (seen[first] || is_hole_[first]) {
        continue;
      }
      ++pieces;
      seen[first] = true;
      for (Vertices piece{first}; !piece.empty();) {
        const size_t from = piece.back();
        piece.pop_back();
        for (const Arc arc : arcs_[from]) {
          if (facts.edges[arc.edge] != Use::banned && !seen[arc.to]) {
            seen[arc.to] = true;
            piece.push_back(arc.to);
          }
        }
      }
    }
    if (pieces <= std::max<size_t>(removed.size(), 1)) {
      reject("the cut leaves too few pieces: " + to_string(pieces));
    }
    return true;
  }

  std::string_view rest_;
  size_t bytes_;
  size_t line_ = 0;
  std::vector<std::string_view> words_;
  size_t rows_ = 0;
  size_t columns_ = 0;
  size_t squares_ = 0;  // Also the link's number.
  size_t size_ = 0;     // The squares that are no holes.
  std::vector<bool> is_hole_;
  Vertices prefix_;
  Vertices last_;  // The square on which a tour must end, if any.
  bool closed_ = false;
  std::map<std::string_view, std::string> given_;  // The header's lines, by keyword.
  std::vector<std::vector<Arc>> arcs_;
};

}  // namespace

Claim check_proof(std::string_view text) { return Checker(text).check(); }

}  // namespace knight::verify
