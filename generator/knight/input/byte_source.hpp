// Bytes that come a piece at a time.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <utility>

#include "judge/source.hpp"

namespace knight::detail {

/// Gives the next bytes, valid until the next call, or none at the end.
using ByteSource = std::function<std::string_view()>;

/// `text` must outlive the result.
[[nodiscard]] ByteSource source_of(std::string_view text);

/// Drops a byte-order mark. After one of UTF-16 it gives each code unit in UTF-8; all other text
/// passes unchanged.
[[nodiscard]] ByteSource in_utf8(ByteSource source);

/// A ByteSource in the form that the readers in lookup/judge/ take.
class BufferFiller final : public judge::Source {
 public:
  explicit BufferFiller(ByteSource source) : source_(std::move(source)) {}

  std::size_t read(char* buffer, std::size_t capacity) override;

 private:
  ByteSource source_;
  std::string_view unread_;
};

}  // namespace knight::detail
