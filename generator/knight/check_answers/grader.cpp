#include "check_answers/grader.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "check_answers/diagnosis.hpp"
#include "cli/error.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail::check_answers {
namespace {

/// An output may repeat itself without end, so the grader gives up after this many in a row.
constexpr int max_surplus = 1000;

}  // namespace

Grader::Grader(ByteSource output)
    : reader_(std::move(output)), current_(reader_.next()), next_(reader_.next()) {}

void Grader::expect(Board board, std::string_view right) {
  ++case_;
  if (misplaced_.contains(case_) || whole_scenarios_) {
    return;
  }
  for (int skipped = 0; !gave_up_ && current_ && is_surplus(right); ++skipped) {
    reject_surplus(skipped);
  }
  if (!gave_up_ && current_ && is_cut_short(right)) {
    advance();
  }
  report_stop();
  if (gave_up_) {
    return;
  }
  if (!current_) {
    // A fault in a last line with no end only shows that the output was cut off there.
    const std::uint64_t begun = case_ - 1;
    whole_scenarios_ = fault_in_open_line_ ? begun - 1 : begun;
    fault_in_open_line_.reset();
    return;
  }
  const auto place = [&](std::size_t line) {
    return fmt::format("scenario {}, board {}, line {}: ", case_, board_name(board), line);
  };
  if (belongs_to_later_case(right)) {
    wrong_.add({Mistake::missing}, fmt::format("{}missing: the output goes on with scenario {}",
                                               place(current_->heading.number), *current_->number));
    note_misplaced(case_);
    return;
  }
  if (const auto found = content_fault(board, right)) {
    const Fault fault{found->fault.kind, place(found->line) + found->fault.text};
    has_wrong_answer_ = has_wrong_answer_ || is_in_answer(fault.kind.mistake);
    if (!next_ && reader_.ended_in_line() && !reader_.stopped() &&
        found->line == reader_.lines_read()) {
      fault_in_open_line_ = fault;
    } else {
      wrong_.add(fault.kind, fault.text);
    }
  } else {
    ++right_cases_;
    if (const auto spacing = layout_fault(right)) {
      presentation_.add(spacing->fault.kind, place(spacing->line) + spacing->fault.text);
    }
  }
  advance();
}

void Grader::finish() {
  if (fault_in_open_line_) {
    wrong_.add(fault_in_open_line_->kind, fault_in_open_line_->text);
  }
  for (int skipped = 0; !gave_up_ && current_; ++skipped) {
    reject_surplus(skipped);
  }
  report_stop();
  const std::optional<Line>& cut = reader_.cut_heading();
  if (ended_early() && reader_.lines_read() == 0) {
    wrong_.add({Mistake::ends_badly}, "the output is empty");
  } else if (ended_early()) {
    wrong_.add({Mistake::ends_badly},
               fmt::format("the output {} line {}, after {} of {} scenarios",
                           reader_.ended_in_line() ? "is cut off in" : "ends with",
                           reader_.lines_read(), *whole_scenarios_, case_));
  } else if (cut && !gave_up_) {
    wrong_.add({Mistake::ends_badly},
               fmt::format("line {}: {} follows the last scenario", cut->number, quote(cut->text)));
  }
}

bool Grader::ended_early() const {
  const bool lacks_headings =
      !previous_.number && !previous_.heading.text.empty() && !reader_.cut_heading();
  return whole_scenarios_ && !lacks_headings;
}

Grade Grader::grade() const {
  if (!wrong_.empty()) {
    return Grade::wrong_answer;
  }
  return presentation_.empty() ? Grade::accepted : Grade::presentation_error;
}

std::vector<std::string> Grader::faults() const {
  std::vector<std::string> lines = (wrong_.empty() ? presentation_ : wrong_).lines();
  if (gave_up_) {
    lines.back() += "; the rest was not read";
  }
  return lines;
}

/// Whether the text ends, or a limit stopped the reading, inside an answer that is right so far.
bool Grader::is_cut_short(std::string_view right) const {
  const std::string& text = current_->all_text;
  return !next_ && !reader_.cut_heading() && current_->number == case_ &&
         text.size() < right.size() && right.starts_with(text) &&
         (text.empty() || (reader_.ended_in_line() && !reader_.stopped()));
}

void Grader::note_misplaced(std::uint64_t number) {
  misplaced_.insert(number);
  if (std::ssize(misplaced_) > max_surplus) {
    misplaced_.erase(misplaced_.begin());
  }
}

void Grader::advance() {
  previous_ = std::move(*current_);
  current_ = std::exchange(next_, reader_.next());
}

/// Whether the current scenario is one too many, so that the case is still to come.
bool Grader::is_surplus(std::string_view right) const {
  if (!current_->number) {
    return true;
  }
  const std::uint64_t number = *current_->number;
  if (number == case_) {
    return false;
  }
  const bool repeats = number == previous_.number && current_->answer == previous_.answer;
  // The next heading fitting this case suggests that this one is extra, unless the whole output
  // is numbered from 0, when that is true of every scenario.
  const bool counts_on = number + 1 == case_ && number != previous_.number;
  return (repeats && without_blanks(current_->answer) != right) ||
         (next_ && next_->number == case_ && !counts_on);
}

/// Whether the output has left this case out, rather than given it a wrong number.
bool Grader::belongs_to_later_case(std::string_view right) const {
  const bool is_ahead = current_->number > case_ && (!next_ || next_->number > current_->number);
  const bool counts_on = previous_.number && current_->number == *previous_.number + 1;
  // The right answer under a wrong number means misnumbered. But 'impossible' is right for many
  // boards, so it is no such evidence if the headings go on counting from that number.
  const bool goes_on = next_ && next_->number == *current_->number + 1;
  const bool answers_this_case =
      without_blanks(current_->answer) == right && (right != no_tour_text || !goes_on);
  return is_ahead && !counts_on && !answers_this_case;
}

void Grader::reject_surplus(int skipped_before) {
  if (skipped_before == max_surplus) {
    gave_up_ = true;
    return;
  }
  const Line& line = current_->heading;
  const std::string where = fmt::format("line {}: ", line.number);
  if (!current_->number) {
    wrong_.add({Mistake::no_heading},
               where + quote(line.text) + " stands where 'Scenario #1:' should");
  } else if (current_->number == previous_.number) {
    wrong_.add({Mistake::printed_twice},
               where + fmt::format("scenario {} is printed twice", *current_->number));
  } else if (current_->number > case_ && next_ && next_->number == case_) {
    wrong_.add({Mistake::too_early},
               where + fmt::format("{} is out of order: it comes before scenario {}",
                                   quote(line.text), case_));
    note_misplaced(*current_->number);
  } else if (misplaced_.erase(*current_->number) == 0) {
    wrong_.add({Mistake::too_many}, where + quote(line.text) + " is a scenario too many");
  }
  advance();
}

void Grader::report_stop() {
  if (!gave_up_ && !current_ && reader_.stopped()) {
    wrong_.add({Mistake::ends_badly}, *reader_.stopped());
    gave_up_ = true;
  }
}

std::optional<Grader::Located> Grader::content_fault(Board board, std::string_view right) const {
  const Scenario& scenario = *current_;
  if (scenario.title != "Scenario#" + std::to_string(case_) + ":") {
    const auto heading_is = [&](Mistake mistake, std::string_view words) {
      return Located{scenario.heading.number,
                     {{mistake},
                      fmt::format("{}: {} should be 'Scenario #{}:'", words,
                                  quote(scenario.heading.text), case_)}};
    };
    if (scenario.number == case_) {
      return heading_is(Mistake::wrong_heading, "wrong heading");
    }
    return scenario.all_text == right
               ? heading_is(Mistake::misnumbered, "misnumbered")
               : heading_is(Mistake::misplaced, "out of order or misnumbered");
  }
  if (scenario.all_text == right) {
    return std::nullopt;
  }
  if (const std::string answer = without_blanks(scenario.answer); answer != right) {
    const bool spans_lines = answer.size() < right.size() && is_list_of_squares(scenario.all_text);
    return Located{scenario.answer_line.number,
                   diagnose(board, spans_lines ? scenario.all_text : scenario.answer, right)};
  }
  return Located{
      scenario.extra_line.number,
      {{Mistake::text_after_answer}, quote(scenario.extra_line.text) + " follows the answer"}};
}

std::optional<Grader::Located> Grader::layout_fault(std::string_view right) const {
  const Line& heading = current_->heading;
  const Line& answer = current_->answer_line;
  if (case_ > 1 && heading.empty_before == 0) {
    return Located{heading.number,
                   {{Mistake::no_empty_line}, "an empty line must come before this heading"}};
  }
  if (heading.empty_before > (case_ > 1 ? 1 : 0)) {
    return Located{heading.number - 1, {{Mistake::extra_empty_line}, "an empty line too many"}};
  }
  if (const std::string exact = "Scenario #" + std::to_string(case_) + ":"; heading.text != exact) {
    return Located{heading.number,
                   {{Mistake::heading_spacing},
                    fmt::format("{} should be exactly '{}'", quote(heading.text), exact)}};
  }
  if (answer.empty_before > 0) {
    return Located{
        answer.number - 1,
        {{Mistake::gap_before_answer}, "an empty line between the heading and the answer"}};
  }
  if (answer.text != right) {
    return Located{answer.number,
                   {{Mistake::answer_spacing}, "the answer must be one line with no spaces"}};
  }
  return std::nullopt;
}

}  // namespace knight::detail::check_answers
