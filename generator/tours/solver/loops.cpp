#include "solver/loops.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "solver/tuning.hpp"

namespace knight::detail::exact {

Loops::Loops(Vertex size) : nodes_(size), neighbours_(size, {nobody, nobody}), count_(size) {
  for (Node& node : nodes_) {
    node.name = new_name();
  }
}

void Loops::update(Guess& guess, VertexSet& seeds) {
  // An edge changes at both of its ends, and the smaller one deals with it.
  for (const Vertex vertex : guess.changed().members()) {
    assert(!guess.has_room(vertex));
    for (const Vertex old : neighbours_[vertex]) {
      if (old != nobody && vertex < old && !guess.holds({vertex, {old}})) {
        cut(vertex, old);
      }
    }
  }
  for (const Vertex vertex : guess.changed().members()) {
    const auto held = guess.held(vertex);
    for (const Arc arc : held) {
      if (vertex < arc.to && std::ranges::count(neighbours_[vertex], arc.to) == 0) {
        join(vertex, arc.to);
        seeds.insert(vertex);
      }
    }
    neighbours_[vertex] = {held[0].to, held[1].to};
  }
  guess.changed().clear();
}

Loops::Loop Loops::of(Vertex vertex) {
  Vertex root = vertex;
  for (int steps = 0; steps < tuning::most_steps_before_splaying && nodes_[root].parent != nobody;
       ++steps) {
    root = nodes_[root].parent;
  }
  if (nodes_[root].parent != nobody) {
    splay(vertex);
    root = vertex;
  }
  assert(nodes_[root].closed);
  return {nodes_[root].name, nodes_[root].size};
}

// A tree holds its vertices in the order of the loop, so a cut splits it beside `b`.
void Loops::cut(Vertex a, Vertex b) {
  const Vertex place_of_a = splay(a);
  const Vertex place_of_b = splay(b);
  const bool was_closed = nodes_[b].closed;
  nodes_[b].closed = false;
  if (place_of_a + 1 != place_of_b && place_of_b + 1 != place_of_a) {
    return;  // They are its first and last.
  }
  const std::size_t towards_a = place_of_a < place_of_b ? before : after;
  const Vertex part = nodes_[b].children[towards_a];
  attach(b, towards_a, nobody);
  nodes_[part].parent = nobody;
  nodes_[part].closed = false;
  nodes_[part].name = new_name();
  if (!was_closed) {
    ++count_;
    return;
  }
  // The edge between its first and last vertices remains, so the two parts change places.
  const std::size_t away = 1 - towards_a;
  Vertex end = b;
  while (nodes_[end].children[away] != nobody) {
    end = nodes_[end].children[away];
    push_reversal(end);
  }
  splay(end);
  attach(end, away, part);
}

void Loops::join(Vertex a, Vertex b) {
  splay(a);
  splay(b);
  const bool in_one_tree = nodes_[a].parent != nobody;
  if (in_one_tree) {
    nodes_[b].closed = true;
    return;
  }
  // Each is at an end of its sequence, and so lacks a child. That end of b must face a.
  const std::size_t towards_b = nodes_[a].children[before] == nobody ? before : after;
  nodes_[b].reversed = nodes_[b].children[1 - towards_b] != nobody;
  attach(a, towards_b, b);
  --count_;
}

std::uint64_t Loops::new_name() {
  ++names_;
  return names_;
}

std::size_t Loops::direction_of(Vertex child) const {
  return nodes_[nodes_[child].parent].children[after] == child ? after : before;
}

void Loops::attach(Vertex upper, std::size_t direction, Vertex lower) {
  Node& node = nodes_[upper];
  node.children[direction] = lower;
  node.size = 1 + size_of(node.children[before]) + size_of(node.children[after]);
  if (lower != nobody) {
    nodes_[lower].parent = upper;
  }
}

void Loops::push_reversal(Vertex vertex) {
  Node& node = nodes_[vertex];
  if (!node.reversed) {
    return;
  }
  node.reversed = false;
  std::swap(node.children[before], node.children[after]);
  for (const Vertex child : node.children) {
    if (child != nobody) {
      nodes_[child].reversed = !nodes_[child].reversed;
    }
  }
}

/// Puts the vertex in its parent's place. The subtree between them changes from one to the other.
void Loops::rotate(Vertex vertex) {
  Node& rising = nodes_[vertex];
  const Vertex parent = rising.parent;
  Node& sinking = nodes_[parent];
  const std::size_t direction = direction_of(vertex);
  const Vertex between = rising.children[1 - direction];

  if (sinking.parent == nobody) {
    rising.closed = sinking.closed;
    rising.name = sinking.name;
  } else {
    nodes_[sinking.parent].children[direction_of(parent)] = vertex;
  }
  rising.parent = sinking.parent;
  rising.children[1 - direction] = parent;
  sinking.parent = vertex;
  sinking.children[direction] = between;
  if (between != nobody) {
    nodes_[between].parent = parent;
  }

  const Vertex whole = sinking.size;
  sinking.size = whole - rising.size + size_of(between);
  rising.size = whole;
}

Vertex Loops::splay(Vertex vertex) {
  while (nodes_[vertex].parent != nobody) {
    const Vertex parent = nodes_[vertex].parent;
    const Vertex above = nodes_[parent].parent;
    // Reversals higher up can wait, since they mirror the subtree whatever its shape.
    if (above != nobody) {
      push_reversal(above);
    }
    push_reversal(parent);
    push_reversal(vertex);
    if (above != nobody) {
      rotate(direction_of(vertex) == direction_of(parent) ? parent : vertex);
    }
    rotate(vertex);
  }
  push_reversal(vertex);
  return size_of(nodes_[vertex].children[before]);
}

}  // namespace knight::detail::exact
