// A table by edge or by vertex that takes memory only where it is written. A hard test meets few of
// the edges of a large board.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace knight::detail::exact {

template <typename Value>
class SparseTable {
 public:
  explicit SparseTable(std::size_t size) : pages_(size / page_size + 1) {}

  /// An entry begins as `Value{}`, and never moves.
  [[nodiscard]] Value& operator[](std::size_t index) {
    std::unique_ptr<Page>& page = pages_[index / page_size];
    if (!page) {
      page = std::make_unique<Page>();
    }
    return (*page)[index % page_size];
  }

  /// Takes no memory. Null stands for an entry that is still `Value{}`.
  [[nodiscard]] Value* find(std::size_t index) {
    const std::unique_ptr<Page>& page = pages_[index / page_size];
    return page ? &(*page)[index % page_size] : nullptr;
  }

 private:
  static constexpr std::size_t page_size = 64;
  using Page = std::array<Value, page_size>;

  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace knight::detail::exact
