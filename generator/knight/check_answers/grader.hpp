// Grades one output stream, case by case, in bounded memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "board/board.hpp"
#include "check_answers/scenario_reader.hpp"
#include "check_answers/tally.hpp"

namespace knight::detail::check_answers {

/// The values are the exit codes of a testlib checker.
enum class Grade { accepted, wrong_answer, presentation_error };

[[nodiscard]] inline std::string_view verdict(Grade grade) {
  return std::array{"accepted", "wrong answer", "presentation error"}.at(
      static_cast<std::size_t>(grade));
}

class Grader {
 public:
  explicit Grader(ByteSource output);

  /// Grades the next case, whose right answer is `right`.
  void expect(Board board, std::string_view right);
  /// Grades what follows the last case.
  void finish();

  [[nodiscard]] Grade grade() const;
  /// The faults that give that grade, a line for each cause.
  [[nodiscard]] std::vector<std::string> faults() const;
  /// Whether some case has a wrong answer, rather than a fault in what stands around the answers.
  [[nodiscard]] bool has_wrong_answer() const { return has_wrong_answer_; }
  /// The number of cases with the right heading and answer, whatever their white space.
  [[nodiscard]] std::size_t right_cases() const { return right_cases_; }
  /// Whether the output ends before the cases do. That is not known of text with no heading.
  [[nodiscard]] bool ended_early() const;

 private:
  struct Located {
    std::size_t line;
    Fault fault;
  };

  void note_misplaced(std::uint64_t number);
  void advance();
  [[nodiscard]] bool is_surplus(std::string_view right) const;
  [[nodiscard]] bool belongs_to_later_case(std::string_view right) const;
  void reject_surplus(int skipped_before);
  void report_stop();
  [[nodiscard]] bool is_cut_short(std::string_view right) const;
  [[nodiscard]] std::optional<Located> content_fault(Board board, std::string_view right) const;
  [[nodiscard]] std::optional<Located> layout_fault(std::string_view right) const;

  ScenarioReader reader_;
  // When a heading has an unexpected number, the headings before and after it tell whether a
  // scenario was printed twice, left out or only misnumbered.
  Scenario previous_;
  std::optional<Scenario> current_;
  std::optional<Scenario> next_;
  std::uint64_t case_ = 0;
  std::optional<std::uint64_t> whole_scenarios_;  // Set if the output ends early.
  // A fault in a last line with no end. If cases remain, it was cut off.
  std::optional<Fault> fault_in_open_line_;
  // Scenarios that have had their one fault for being elsewhere.
  std::set<std::uint64_t> misplaced_;
  bool gave_up_ = false;  // A limit ended the reading.
  bool has_wrong_answer_ = false;
  std::size_t right_cases_ = 0;
  Tally wrong_;
  Tally presentation_;  // In white space alone.
};

}  // namespace knight::detail::check_answers
