#include "construct/model.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <vector>

#include "construct/warnsdorff.hpp"

namespace knight::detail {
namespace {

std::uint8_t move_bit(Square from, Square to) {
  const auto index = std::ranges::find(knight_moves, to - from) - knight_moves.begin();
  return static_cast<std::uint8_t>(1U << index);
}

/// Where a block lies. In its own coordinates it always grows to the right of what is built.
struct BlockFrame {
  Square origin;
  Move outwards;
  Move along;
  int height = 0;

  [[nodiscard]] Square operator()(Square own) const {
    return origin + Move{own.column * outwards.columns + own.row * along.columns,
                         own.column * outwards.rows + own.row * along.rows};
  }
  [[nodiscard]] BlockFrame mirrored() const {
    return {(*this)({0, height - 1}), outwards, {-along.columns, -along.rows}, height};
  }
  [[nodiscard]] BlockFrame moved_out(int distance) const {
    return {(*this)({distance, 0}), outwards, along, height};
  }

  // The socket is the move from the neighbour's corner that a block's path replaces. A corner has
  // only two moves, so it has this one unless the tour ends there.
  [[nodiscard]] Square socket_corner() const { return (*this)({-1, 0}); }
  [[nodiscard]] Square socket_inner() const { return (*this)({-2, 2}); }
  [[nodiscard]] bool has_socket(const MoveMap& map) const {
    return map.joins(socket_corner(), socket_inner());
  }
};

/// A row of blocks that leads from the built part to the rim.
struct Strip {
  BlockFrame first;
  int blocks = 0;
  int block_length = 0;

  /// With four rows no one path covers a block, so two mirrored ones do, each with its own socket.
  [[nodiscard]] bool has_two_paths() const { return first.height == 4; }

  [[nodiscard]] bool fits(const MoveMap& map) const {
    if (blocks == 0) {
      return true;
    }
    const bool near = first.has_socket(map);
    const bool far = first.mirrored().has_socket(map);
    return has_two_paths() ? near && far : near || far;
  }
};

/// The two strips that go up and down from the core, over `width` columns from `column`.
std::array<Strip, 2> vertical_strips(Axis rows, int column, int width) {
  constexpr Move along{1, 0};
  const BlockFrame up{{column, rows.core_begin() - 1}, {0, -1}, along, width};
  const BlockFrame down{{column, rows.core_end()}, {0, 1}, along, width};
  return {{{up, rows.before, rows.block_length}, {down, rows.after, rows.block_length}}};
}

/// The two that go left and right, over `height` rows from `row`.
std::array<Strip, 2> horizontal_strips(Axis columns, int row, int height) {
  constexpr Move along{0, 1};
  const BlockFrame left{{columns.core_begin() - 1, row}, {-1, 0}, along, height};
  const BlockFrame right{{columns.core_end(), row}, {1, 0}, along, height};
  return {
      {{left, columns.before, columns.block_length}, {right, columns.after, columns.block_length}}};
}

/// A path through a block, from one move off the socket's corner to one move off its inner end.
Tour block_path(int height, int block_length) {
  if (height == 4) {
    return {{1, 1}, {2, 3}, {0, 2}, {1, 0}, {2, 2}, {0, 3}};
  }
  return warnsdorff_tour({height, block_length}, {0, 2}, Square{0, 1});
}

void splice(MoveMap& map, const BlockFrame& frame, const Tour& path) {
  Tour detour{frame.socket_corner()};
  std::ranges::transform(path, std::back_inserter(detour), frame);
  detour.push_back(frame.socket_inner());
  map.toggle(detour.front(), detour.back());
  map.add_path(detour);
}

/// Grows strips whose blocks all have one size. No block's path ends in a far corner, so each
/// leaves sockets for the next.
void grow(MoveMap& map, std::span<const Strip> strips) {
  // It takes a search, so it is found once, and only if there is a block.
  std::optional<Tour> path;
  for (const Strip& strip : strips) {
    for (int block = 0; block < strip.blocks; ++block) {
      if (!path) {
        path = block_path(strip.first.height, strip.block_length);
      }
      const BlockFrame frame = strip.first.moved_out(block * strip.block_length);
      const bool near = frame.has_socket(map);
      if (near) {
        splice(map, frame, *path);
      }
      if (!near || strip.has_two_paths()) {
        splice(map, frame.mirrored(), *path);
      }
    }
  }
}

/// `core` is counted from the core's own corner.
MoveMap map_of_core(Tour core, Move corner, bool closed) {
  if (closed) {
    core.push_back(core.front());
  }
  for (Square& square : core) {
    square = square + corner;
  }
  MoveMap map;
  map.add_path(core);
  return map;
}

/// The strips to the left and right of each band of rows but the core's.
std::vector<Strip> strips_of_bands(Axis rows, Axis columns) {
  std::vector<Strip> strips;
  for (int band = 0; band < rows.before + rows.after; ++band) {
    const int row = band * rows.block_length + (band < rows.before ? 0 : rows.core);
    for (const Strip& strip : horizontal_strips(columns, row, rows.block_length)) {
      strips.push_back(strip);
    }
  }
  return strips;
}

}  // namespace

bool MoveMap::joins(Square a, Square b) const { return (at(a) & move_bit(a, b)) != 0; }

void MoveMap::toggle(Square a, Square b) {
  moves_.at(index_of(extent, a)) ^= move_bit(a, b);
  moves_.at(index_of(extent, b)) ^= move_bit(b, a);
}

void MoveMap::add_path(const Tour& path) {
  for (std::size_t i = 1; i < path.size(); ++i) {
    toggle(path[i - 1], path[i]);
  }
}

MoveMap build_model(Axis rows, Axis columns, std::optional<Square> start) {
  const auto vertical = vertical_strips(rows, columns.core_begin(), columns.core);
  const auto horizontal = horizontal_strips(columns, rows.core_begin(), rows.core);
  const Move corner{columns.core_begin(), rows.core_begin()};
  const bool closed = !start;

  const auto leaves_all_sockets = [&](const Tour& core) {
    const MoveMap map = map_of_core(core, corner, closed);
    const auto fits = [&map](const Strip& strip) { return strip.fits(map); };
    return std::ranges::all_of(vertical, fits) && std::ranges::all_of(horizontal, fits);
  };
  // A closed tour uses both moves of the corner A1, so it is a path from A1 to C2.
  const std::optional<Square> end = closed ? std::optional(Square{2, 1}) : std::nullopt;
  const Tour core =
      warnsdorff_tour({rows.core, columns.core}, start.value_or(Square{}), end, leaves_all_sockets);

  // A corner gives one of its two moves to the vertical strip and the other to the horizontal one.
  MoveMap map = map_of_core(core, corner, closed);
  grow(map, vertical);
  grow(map, horizontal);
  grow(map, strips_of_bands(rows, columns));
  return map;
}

}  // namespace knight::detail
