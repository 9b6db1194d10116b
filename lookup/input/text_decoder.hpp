// Turns bytes into characters, one byte at a time, so that a read may end anywhere.
#pragma once

namespace knight::input {

/// A byte that is not valid text is passed on as this value plus the byte.
inline constexpr char32_t broken_byte = 0x80000000;

/// Reads UTF-8, or UTF-16 of either order after a byte-order mark. The mark itself is dropped.
/// UTF-16 surrogates come through unpaired, since no reader here gives them a meaning.
class TextDecoder {
 public:
  /// Calls `emit(char32_t)` for each character that `byte` completes: at most two.
  template <typename Emit>
  void push(char byte, const Emit& emit) {
    const char32_t value = static_cast<unsigned char>(byte);
    if (at_start_ && missing_ == 0 && value >= 0xFE) {
      encoding_ = value == 0xFF ? Encoding::utf16_little : Encoding::utf16_big;
    }
    if (encoding_ == Encoding::utf8) {
      push_utf8(value, emit);
    } else {
      push_utf16(value, emit);
    }
  }

  /// Ends the character in progress, if any, as a broken byte.
  template <typename Emit>
  void finish(const Emit& emit) {
    if (missing_ != 0) {
      missing_ = 0;
      deliver(broken_byte + first_, emit);
    }
  }

  /// Whether ASCII bytes now stand for themselves.
  [[nodiscard]] bool reads_ascii() const { return encoding_ == Encoding::utf8 && missing_ == 0; }

 private:
  enum class Encoding { utf8, utf16_little, utf16_big };
  static constexpr char32_t byte_order_mark = 0xFEFF;

  template <typename Emit>
  void deliver(char32_t character, const Emit& emit) {
    const bool is_mark = at_start_ && character == byte_order_mark;
    at_start_ = false;
    if (!is_mark) {
      emit(character);
    }
  }

  template <typename Emit>
  void push_utf8(char32_t byte, const Emit& emit) {
    if (missing_ != 0 && (byte & 0xC0) == 0x80) {
      partial_ = partial_ << 6 | (byte & 0x3F);
      if (--missing_ == 0) {
        // An overlong form must not pass for the digit or space that it spells.
        const bool overlong =
            (first_ == 0xE0 && partial_ < 0x800) || (first_ == 0xF0 && partial_ < 0x10000);
        deliver(overlong ? broken_byte + first_ : partial_, emit);
      }
      return;
    }
    finish(emit);
    if (byte < 0xC2 || byte > 0xF4) {
      deliver(byte < 0x80 ? byte : broken_byte + byte, emit);
      return;
    }
    first_ = byte;
    missing_ = 1U + (byte >= 0xE0 ? 1U : 0U) + (byte >= 0xF0 ? 1U : 0U);
    partial_ = byte & (0x3FU >> missing_);
  }

  template <typename Emit>
  void push_utf16(char32_t byte, const Emit& emit) {
    if (missing_ == 0) {
      first_ = byte;
      missing_ = 1;
      return;
    }
    const char32_t unit =
        encoding_ == Encoding::utf16_big ? first_ << 8 | byte : byte << 8 | first_;
    if (at_start_ && unit != byte_order_mark) {
      encoding_ = Encoding::utf8;
      finish(emit);
      push_utf8(byte, emit);
      return;
    }
    missing_ = 0;
    deliver(unit, emit);
  }

  Encoding encoding_ = Encoding::utf8;
  bool at_start_ = true;
  unsigned missing_ = 0;  // Bytes that the character in progress still needs.
  char32_t first_ = 0;    // Its first byte.
  char32_t partial_ = 0;  // Its bits so far.
};

}  // namespace knight::input
