#include "input/byte_source.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "judge/code_units.hpp"

namespace knight::detail {
namespace {

void append_in_utf8(std::string& text, int unit) {
  const auto continuation = [](int bits) { return static_cast<char>(0x80 | (bits & 0x3F)); };
  if (unit < 0x80) {
    text += static_cast<char>(unit);
  } else if (unit < 0x800) {
    text += {static_cast<char>(0xC0 | unit >> 6), continuation(unit)};
  } else {
    text += {static_cast<char>(0xE0 | unit >> 12), continuation(unit >> 6), continuation(unit)};
  }
}

class Utf8Source {
 public:
  explicit Utf8Source(ByteSource source) : filler_(std::move(source)) {}

  std::string_view next_piece() {
    if (!units_) {
      units_.emplace(filler_);  // Not sooner, since it waits for the first byte.
    }
    if (units_->peek() == judge::end_of_text) {
      return {};
    }
    if (!units_->is_utf16()) {
      const judge::Bytes bytes = units_->at_hand();
      units_->skip(bytes.size);
      return {bytes.data, bytes.size};
    }
    converted_.clear();
    do {
      append_in_utf8(converted_, units_->peek());
      units_->skip(1);
    } while (units_->at_hand().size >= units_->size_of(1));
    return converted_;
  }

 private:
  BufferFiller filler_;
  std::optional<judge::CodeUnits> units_;
  std::string converted_;
};

}  // namespace

ByteSource source_of(std::string_view text) {
  return [unread = text]() mutable { return std::exchange(unread, {}); };
}

ByteSource in_utf8(ByteSource source) {
  return [text = std::make_shared<Utf8Source>(std::move(source))] { return text->next_piece(); };
}

std::size_t BufferFiller::read(char* buffer, std::size_t capacity) {
  if (unread_.empty()) {
    unread_ = source_();
  }
  const std::size_t size = unread_.copy(buffer, capacity);
  unread_.remove_prefix(size);
  return size;
}

}  // namespace knight::detail
