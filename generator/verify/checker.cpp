// Joining both ends of a tour to one extra vertex, the link, makes a cycle through every vertex.
// A refutation shows that no such cycle contains the edges of a given beginning.
#include "checker.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace knight::verify {
namespace {

using std::size_t;
using std::to_string;
using Vertices = std::vector<size_t>;  // Squares are numbered in square order; the link is next.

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

/// The value of `word` if it is a number from 1 to `most`, else 0.
size_t number(std::string_view word, size_t most) {
  size_t value = 0;
  const char* const end = word.data() + word.size();
  const bool whole = std::from_chars(word.data(), end, value).ptr == end;
  return whole && value <= most && !word.starts_with('0') ? value : 0;
}

class Checker {
 public:
  Checker(std::string_view text, const OnRule& on_rule) : rest_(text), on_rule_(on_rule) {}

  Claim check() {
    read_board();
    read_line();
    for (const std::string_view kind : {"holes", "prefix", "last", "closed"}) {
      if (version_ > 1 && words_.size() == (kind == "closed" ? 1 : 2) && words_[0] == kind) {
        constrain(kind, words_.back());
        read_line();
      }
    }
    if (words_.size() != 2 || words_[0] != "answer") {
      fail("expected 'answer' and then the tour or 'impossible'");
    }
    claim_.answer = words_[1];
    claim_.last = last_.empty() ? "" : name(last_[0]);
    const Vertices tour = claim_.answer == "impossible" ? Vertices{} : legal_tour(claim_.answer);
    if (prefix_.empty()) {
      refute_starts_before(tour.empty() ? squares_ : tour[0]);
    }
    if (!tour.empty()) {
      refute_smaller_moves(tour);
    } else if (!prefix_.empty()) {
      refute(heading(prefix_.size(), prefix_.back()), begin_with(prefix_));
    }
    if (read_line() != "end" || words_.size() != 1 || !read_line().empty()) {
      fail("expected 'end', and nothing after it");
    }
    return claim_;
  }

 private:
  // Reading

  template <typename Kind = Rejected>
  [[noreturn]] void fail(const std::string& reason) const {
    const size_t line = std::max<size_t>(line_, 1);
    const std::string board = "board " + to_string(rows_) + "x" + to_string(columns_) + ", ";
    throw Kind(line, (squares_ == 0 ? "" : board) + "line " + to_string(line) + ": " + reason);
  }

  /// Splits the next line that has a word into `words_`. Returns the first, or "" at the end.
  std::string_view read_line() {
    for (words_.clear(); words_.empty() && !rest_.empty(); ++line_) {
      const std::string_view line = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
      size_t at = line.find_first_not_of(" \t\r");
      while (at < line.size() && words_.size() < 2 * max_squares) {  // No right line has so many.
        words_.push_back(line.substr(at, line.find_first_of(" \t\r", at) - at));
        at = line.find_first_not_of(" \t\r", at + words_.back().size());
      }
    }
    return words_.empty() ? "" : words_[0];
  }

  void read_board() {
    const size_t bytes = rest_.size();
    rest_.remove_prefix(rest_.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    version_ = read_line() == "knight-proof" && words_.size() == 2 ? number(words_[1], 3) : 0;
    if (version_ == 0) {
      fail<Unreadable>("not a proof: that is ASCII text beginning 'knight-proof 1', 2 or 3");
    }
    if (const size_t most = max_bytes.at(version_ - 1); bytes > most) {
      fail<Unreadable>("larger than the limit of " + to_string(most >> 20) + " MiB");
    }
    if (read_line() == "board" && words_.size() == 3) {
      rows_ = number(words_[1], version_ < 3 ? 26 : max_squares);
      columns_ = number(words_[2], version_ < 3 ? 26 : max_squares);
    }
    if (rows_ * columns_ == 0 || rows_ * columns_ > max_squares) {
      const std::string limit = version_ < 3 ? "sides from 1 to 26" : "1 to 10000 squares";
      fail<Unreadable>("expected 'board P Q' with " + limit);
    }
    claim_ = {static_cast<int>(rows_), static_cast<int>(columns_)};
    squares_ = size_ = rows_ * columns_;
    is_hole_.resize(squares_ + 3);
    for (size_t square = 0; square < squares_; ++square) {
      named_[name(square)] = square;
    }
  }

  void constrain(std::string_view kind, std::string_view squares) {
    if (kind == "holes") {
      for (const size_t hole : squares_in(claim_.holes = squares)) {
        is_hole_[hole] = true;
        --size_;
      }
    }
    prefix_ = kind == "prefix" ? legal_path(claim_.prefix = squares) : prefix_;
    last_ = kind == "last" ? distinct(std::array{squares}) : last_;
    claim_.closed = kind == "closed";
  }

  [[nodiscard]] std::string name(size_t square) const {
    std::string letters;
    for (size_t rest = square / rows_ + 1; rest > 0; rest = (rest - 1) / 26) {
      letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    }
    return letters + to_string(square % rows_ + 1);
  }

  /// The vertices that `words` name. None may come twice.
  [[nodiscard]] Vertices distinct(std::span<const std::string_view> words) const {
    Vertices vertices;
    std::vector<bool> seen(squares_ + 3);
    for (const std::string_view word : words) {
      const auto found = named_.find(std::string(word));
      if (found == named_.end() || is_hole_[found->second]) {
        fail("name " + to_string(vertices.size() + 1) + " is not that of a square on this board");
      }
      if (seen[found->second]) {
        fail(std::string(word) + " comes twice");
      }
      seen[vertices.emplace_back(found->second)] = true;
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
    return colour(last) == (colour(first) + size_ - 1) % 2 && (last_.empty() || last_[0] == last);
  }

  [[nodiscard]] bool closes(size_t first, size_t last) const {
    return !claim_.closed || (size_ > 2 && is_move(first, last));
  }

  /// They are written with nothing between them.
  [[nodiscard]] Vertices squares_in(std::string_view text) const {
    std::vector<std::string_view> words;
    for (; !text.empty() && words.size() <= squares_; text.remove_prefix(words.back().size())) {
      const size_t row = text.find_first_of("0123456789");
      words.push_back(text.substr(0, text.find_first_not_of("0123456789", row)));
    }
    return distinct(words);
  }

  [[nodiscard]] Vertices legal_path(std::string_view text) const {
    Vertices path = squares_in(text);
    for (size_t i = 1; i < path.size(); ++i) {
      if (!is_move(path[i - 1], path[i])) {
        fail(name(path[i - 1]) + " to " + name(path[i]) + " is not a knight's move");
      }
    }
    return path;
  }

  [[nodiscard]] Vertices legal_tour(std::string_view text) const {
    Vertices tour = legal_path(text);
    if (tour.size() != size_) {
      fail("the tour must have each of the " + to_string(size_) + " squares");
    }
    const bool has_prefix = std::equal(prefix_.begin(), prefix_.end(), tour.begin());
    if (!has_prefix || !may_end(tour[0], tour.back()) || !closes(tour[0], tour.back())) {
      fail("the tour does not meet the constraints");
    }
    return tour;
  }

  // The graph

  void join(Facts& facts, size_t a, size_t b, bool wanted) {
    if (wanted && !is_hole_[a] && !is_hole_[b]) {
      arcs_[a].push_back({a, b, facts.edges.size()});
      arcs_[b].push_back({b, a, facts.edges.size()});
      facts.edges.push_back(Use::open);
    }
  }

  /// Begins a graph with the knight's moves alone. Each vertex's arcs are in square order.
  Facts join_moves(size_t vertices) {
    arcs_.assign(vertices, {});
    Facts facts{{}, std::vector<int>(vertices, 2)};
    for (size_t a = 0; a < squares_; ++a) {
      for (const auto& [right, down] : {std::pair{1U, -2}, {1U, 2}, {2U, -1}, {2U, 1}}) {
        const size_t row = a % rows_ + static_cast<size_t>(down);  // Huge if it is off the top.
        const size_t b = (a / rows_ + right) * rows_ + row;
        join(facts, a, b, row < rows_ && b < squares_);
      }
    }
    named_["*"] = squares_;
    named_.erase("+");
    return facts;
  }

  Facts begin_with(const Vertices& path) {
    Facts facts = join_moves(squares_ + 1);
    for (size_t a = 0; a < squares_; ++a) {
      join(facts, a, squares_, a == path[0] || (may_end(path[0], a) && closes(path[0], a)));
    }
    for (size_t i = 0; i < path.size(); ++i) {
      use(facts, *std::ranges::find(arcs_[path[i]], i == 0 ? squares_ : path[i - 1], &Arc::to));
    }
    return facts;
  }

  /// For the starts of one colour. A used path leads from the link to the entry, `+`.
  Facts begin_with_any(size_t smallest, size_t bound) {
    Facts facts = join_moves(squares_ + 3);
    const size_t entry = named_["+"] = squares_ + 2;
    for (size_t a = 0; a < squares_; ++a) {
      join(facts, a, squares_, may_end(smallest, a));
      const bool is_start = a < bound && colour(a) == colour(smallest);
      join(facts, a, entry, is_start && (last_.empty() || closes(a, last_[0])));
    }
    for (const size_t end : {squares_, entry}) {
      join(facts, squares_ + 1, end, true);
      use(facts, arcs_[end].back());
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

  [[nodiscard]] std::string heading(size_t place, size_t square) const {
    return "refute " + to_string(place) + " " + name(square);
  }

  void refute_starts_before(size_t bound) {
    const bool one_for_all = claim_.closed && last_.empty();  // A closed tour can start anywhere.
    std::array<bool, 2> done{};                               // By colour.
    for (size_t start = 0; start < bound; ++start) {
      if (is_hole_[start] || done[colour(start)]) {
        continue;
      }
      if (version_ == 3 && !one_for_all) {
        refute("refute-starts " + name(start), begin_with_any(start, bound));
        done[colour(start)] = true;
      } else {
        refute(heading(1, start), begin_with({start}));
        done.fill(one_for_all);
      }
    }
  }

  void refute_smaller_moves(const Vertices& tour) {
    const Vertices given = prefix_.empty() ? Vertices{tour[0]} : prefix_;
    Facts path = begin_with(given);
    for (size_t i = given.size(); i < tour.size(); ++i) {
      for (const Arc arc : arcs_[tour[i - 1]]) {
        // An edge from the head of the path is open exactly if it leads to an unvisited square.
        if (arc.to < tour[i] && path.edges[arc.edge] == Use::open) {
          Facts facts = path;
          use(facts, arc);
          refute(heading(i + 1, arc.to), std::move(facts));
        } else if (arc.to == tour[i]) {
          use(path, arc);
        }
      }
    }
  }

  /// Reads the line `title`, and then the steps that show `facts` to be impossible.
  void refute(const std::string& title, Facts facts) {
    std::string found;
    read_line();
    std::ranges::for_each(words_, [&found](std::string_view word) { (found += word) += ' '; });
    if (found != title + ' ') {
      fail("expected '" + title + "': nothing shows that this smaller choice fails");
    }
    if (size_ == 1 && !claim_.closed) {  // The rules assume a cycle of three or more.
      fail(std::string(words_.back()) + " completes a tour");
    }
    for (std::vector<Facts> cases{std::move(facts)}; !cases.empty();) {  // The last is in hand.
      const std::string_view rule = read_line();
      if (rule != "count" && rule != "cut" && rule != "assume") {
        fail("'" + title + "' is unfinished: expected 'count', 'cut' or 'assume'");
      }
      if (version_ == 3 && (work_ += squares_) > max_work) {  // A rule takes linear time.
        fail<Unreadable>("more than " + to_string(max_work / squares_) + " rules are applied");
      }
      on_rule_();
      const Vertices named = distinct(std::span(words_).subspan(1));
      if (rule == "assume") {
        if (const size_t most = max_open_assumptions.at(version_ - 1); cases.size() > most) {
          fail<Unreadable>("more than " + to_string(most) + " assumptions are open at once");
        }
        cases.push_back(assume(cases.back(), named));
      } else if (rule == "count" ? count(cases.back(), named) : cut(cases.back(), named)) {
        cases.pop_back();
      }
    }
  }

  // The three rules. `count` and `cut` return whether they have found a contradiction.

  /// A cycle has an edge or lacks it. Returns the first case, and leaves `facts` as the second.
  Facts assume(Facts& facts, const Vertices& ends) const {
    for (const Arc arc : ends.size() == 2 ? arcs_[ends[0]] : std::vector<Arc>{}) {
      if (arc.to == ends[1] && facts.edges[arc.edge] == Use::open) {
        Facts with_edge = facts;
        use(with_edge, arc);
        ban(facts, arc);
        return with_edge;
      }
    }
    fail("'assume' must name the two ends of an open edge");
  }

  /// A vertex can give a set no more edges than it needs itself, nor more than it has open to it.
  bool count(Facts& facts, const Vertices& set) const {
    std::vector<bool> in_set(arcs_.size());
    std::vector<int> room = facts.need;  // Below 0 where a vertex has a choice among its offers.
    std::vector<Arc> offers;
    int demand = 0;
    int supply = 0;
    for (const size_t member : set) {
      in_set[member] = true;
      demand += facts.need[member];
      for (const Arc arc : arcs_[member]) {
        if (facts.edges[arc.edge] == Use::open) {
          offers.push_back(arc);
          supply += --room[arc.to] >= 0 ? 1 : 0;
        }
      }
    }
    if (supply > demand) {
      fail("the set needs " + to_string(demand) + " edges and can get " + to_string(supply));
    }
    if (supply < demand) {
      return true;
    }
    // With nothing to spare, every neighbour must give the set all that it can.
    std::vector<bool> done(arcs_.size());
    for (const Arc offer : offers) {
      if (room[offer.to] >= 0) {
        use(facts, offer);
      } else if (!done[offer.to]) {
        done[offer.to] = true;
        for (const Arc other : arcs_[offer.to]) {
          if (!in_set[other.to]) {
            ban(facts, other);
          }
        }
      }
    }
    return false;
  }

  /// Removing k vertices from a cycle leaves at most k pieces, or one if k is 0.
  [[nodiscard]] bool cut(const Facts& facts, const Vertices& removed) const {
    std::vector<char> seen(is_hole_.begin(), is_hole_.end());
    std::ranges::for_each(removed, [&seen](size_t vertex) { seen[vertex] = 1; });
    size_t pieces = 0;
    for (size_t first = 0; first < arcs_.size(); ++first) {
      if (std::exchange(seen[first], 1) != 0) {
        continue;
      }
      ++pieces;
      for (Vertices piece{first}; !piece.empty();) {
        const size_t from = piece.back();
        piece.pop_back();
        for (const Arc arc : arcs_[from]) {
          if (facts.edges[arc.edge] != Use::banned && std::exchange(seen[arc.to], 1) == 0) {
            piece.push_back(arc.to);
          }
        }
      }
    }
    if (pieces <= std::max<size_t>(removed.size(), 1)) {
      fail("the cut leaves too few pieces: " + to_string(pieces));
    }
    return true;
  }

  std::string_view rest_;
  const OnRule& on_rule_;
  size_t line_ = 0;
  std::vector<std::string_view> words_;
  size_t version_ = 0;
  size_t rows_ = 0;
  size_t columns_ = 0;
  size_t squares_ = 0;  // Also the link's number.
  size_t size_ = 0;     // The squares that are no holes.
  std::unordered_map<std::string, size_t> named_;
  std::vector<bool> is_hole_;
  Vertices prefix_;
  Vertices last_;  // The square on which a tour must end, if any.
  Claim claim_;
  std::vector<std::vector<Arc>> arcs_;
  std::uint64_t work_ = 0;
};

}  // namespace

Claim check_proof(std::string_view text, const OnRule& on_rule) {
  return Checker(text, on_rule).check();
}

}  // namespace knight::verify
