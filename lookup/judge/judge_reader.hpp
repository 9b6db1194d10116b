// The grammar of judge input (docs/judge-input.md). The caller asks for the count, for each case
// and for the rest, in that order. After a fault there are no more cases, and `fault` says why.
// It knows nothing of the table: the caller decides which boards it takes.
#pragma once

#include "judge/fault.hpp"
#include "judge/text.hpp"

namespace knight::detail::judge {

class JudgeReader {
 public:
  explicit JudgeReader(Source& source) : source_(source), text_(source) {}

  void read_count();

  [[nodiscard]] Number cases_left() const { return has_fault() ? 0 : count_ - cases_read_; }

  /// False if there is no case left, or at a fault.
  bool read_case(Case& board);

  /// Makes a fault of the case that was just read.
  void refuse_case() { fail(Fault::board_refused); }

  /// Looks for data after the last case. It waits for the end of that line, but not for later ones.
  void read_rest();

  [[nodiscard]] Number count() const { return count_; }
  [[nodiscard]] const Fault& fault() const { return fault_; }

  // The next three are for a caller that knows some lines by their bytes.

  /// Takes separators, up to and with the next LF.
  void skip_to_next_line();

  [[nodiscard]] const Text& text() const { return text_; }

  /// Takes lines of one case each from `text().lines_at_hand()`.
  void skip_case_lines(Number lines, size_t bytes);

 private:
  bool skip_titles();
  bool skip_title();
  bool read_rows();
  bool read_columns();
  bool read_side(Number& side);
  bool read_digits(Number& number);
  void read_rest_of_last_line();
  bool is_last_on_its_line();
  int take_sign();
  void skip_separators();
  int take_separator();

  [[nodiscard]] bool has_fault() const { return fault_.kind != Fault::none; }

  bool fail(Fault::Kind kind);
  bool fail_at_end(Fault::Kind kind);

  Source& source_;
  Text text_;
  Fault fault_;
  Field field_ = Field::count;
  Number count_ = 0;
  Number cases_read_ = 0;
  Case case_;
  Number count_line_ = 0;
  Number last_number_line_ = 0;
  Number title_line_ = 0;
  bool title_has_digit_ = false;
};

}  // namespace knight::detail::judge
