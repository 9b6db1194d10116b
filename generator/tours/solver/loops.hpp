// Which loop of a cover each vertex is on. A loop is the sequence of its vertices in a splay tree
// with lazy reversal, so that a question, a split and a join take amortised logarithmic time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/guess.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

class Loops {
 public:
  struct Loop {
    std::uint64_t name;  // Holds until the next update.
    std::size_t size;
  };

  explicit Loops(Vertex size);

  /// Takes in the changes to `guess`, which is a cover. Each new loop gets a seed.
  void update(Guess& guess, VertexSet& seeds);

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] Loop of(Vertex vertex);

 private:
  static constexpr Vertex nobody = UINT32_MAX;
  // The two children of a node: that before it in the sequence, and that after it.
  static constexpr std::size_t before = 0;
  static constexpr std::size_t after = 1;

  struct Node {
    Vertex parent = nobody;
    std::array<Vertex, 2> children{nobody, nobody};
    Vertex size = 1;
    bool reversed = false;   // Its subtree, its own children included, is yet to be mirrored.
    bool closed = false;     // At a root: an edge joins the last vertex to the first.
    std::uint64_t name = 0;  // At a root.
  };

  void cut(Vertex a, Vertex b);
  void join(Vertex a, Vertex b);

  std::uint64_t new_name();

  [[nodiscard]] Vertex size_of(Vertex tree) const { return tree == nobody ? 0 : nodes_[tree].size; }
  [[nodiscard]] std::size_t direction_of(Vertex child) const;
  void attach(Vertex upper, std::size_t direction, Vertex lower);
  void push_reversal(Vertex vertex);
  void rotate(Vertex vertex);
  /// Makes the vertex the root of its tree, and returns its place in the sequence.
  Vertex splay(Vertex vertex);

  std::vector<Node> nodes_;
  std::vector<std::array<Vertex, 2>> neighbours_;  // As of the last update.
  std::size_t count_;
  std::uint64_t names_ = 0;
};

}  // namespace knight::detail::exact
