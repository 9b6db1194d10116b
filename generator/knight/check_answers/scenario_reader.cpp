#include "check_answers/scenario_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cli/error.hpp"
#include "cli/number.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail::check_answers {
namespace {

constexpr std::size_t max_text = 4096;
constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Whether text without blanks is meant as a heading, as "case1" and "Senario#1:" are. A line of
/// debugging output, such as "depth1", is not.
bool is_heading(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_not_of(letters));
  const std::string_view rest = text.substr(word.size());
  constexpr std::string_view scenario = "scenario";
  constexpr std::size_t shortest_misspelling = 4;
  return same_but_for_case(text.substr(0, scenario.size()), scenario) ||
         (same_but_for_case(word, "case") && !rest.empty()) ||
         (word.size() >= shortest_misspelling && word != no_tour_text && rest.starts_with('#'));
}

enum class HeadingMatch { none, beginning, whole };

/// How much of 'Scenario #N:' a text is, blanks aside. A whole heading may be followed by more.
HeadingMatch match_heading(std::string_view printed) {
  constexpr std::string_view stem = "Scenario#";
  const std::string text = without_blanks(printed);
  constexpr std::size_t most_digits = 20;
  const std::size_t end = text.find_first_not_of("0123456789", stem.size());
  if (!stem.starts_with(text.substr(0, stem.size())) ||
      std::min(end, text.size()) > stem.size() + most_digits) {
    return HeadingMatch::none;
  }
  if (end == std::string::npos) {
    return HeadingMatch::beginning;
  }
  return end > stem.size() && text[end] == ':' ? HeadingMatch::whole : HeadingMatch::none;
}

Scenario begin_scenario(Line line) {
  Scenario scenario;
  const std::string text = without_blanks(line.text);
  scenario.heading = std::move(line);
  if (!is_heading(text)) {
    return scenario;
  }
  const std::size_t colon = text.find(':');
  scenario.title = text.substr(0, colon == std::string::npos ? colon : colon + 1);
  const std::string& printed = scenario.heading.text;
  scenario.all_text = text.substr(scenario.title.size());
  scenario.answer = colon == std::string::npos
                        ? ""
                        : trimmed(std::string_view(printed).substr(printed.find(':') + 1));
  scenario.answer_line = scenario.heading;
  // A number that cannot be read stays 0, which is wrong for every case.
  const std::size_t digits = std::min(text.find_first_of("-0123456789"), scenario.title.size());
  std::uint64_t number = 0;
  std::from_chars(text.data() + digits, text.data() + scenario.title.size(), number);
  scenario.number = number;
  return scenario;
}

void add_to_body(Scenario& scenario, Line line) {
  const std::string_view text = trimmed(line.text);
  if (scenario.all_text.size() < max_text) {
    scenario.all_text += without_blanks(text);
  }
  if (scenario.answer.empty()) {
    scenario.answer = text;
    scenario.answer_line = std::move(line);
  } else if (scenario.extra_line.text.empty()) {
    scenario.extra_line = std::move(line);
  }
}

}  // namespace

std::optional<Scenario> ScenarioReader::next() {
  std::optional<Scenario> scenario = std::exchange(held_back_, std::nullopt);
  while (std::optional<Line> line = next_joined()) {
    Scenario fresh = begin_scenario(std::move(*line));
    if (fresh.number) {
      heading_line_ = fresh.heading.number;
    }
    if (!scenario) {
      scenario = std::move(fresh);
    } else if (fresh.number) {
      held_back_ = std::move(fresh);
      break;
    } else {
      add_to_body(*scenario, std::move(fresh.heading));
    }
  }
  return scenario;
}

std::optional<Line> ScenarioReader::next_joined() {
  const auto look_ahead = [this](std::size_t pieces) {
    if (looked_ahead_.size() < pieces) {
      if (std::optional<Line> piece = next_piece()) {
        looked_ahead_.push_back(std::move(*piece));
      }
    }
    return looked_ahead_.size() >= pieces;
  };
  if (!look_ahead(1)) {
    return std::nullopt;
  }
  Line& first = looked_ahead_.front();
  std::size_t pieces = 1;
  std::string joined = first.text;
  while (match_heading(joined) == HeadingMatch::beginning) {
    ++pieces;
    if (!look_ahead(pieces)) {
      cut_heading_ = first;
      looked_ahead_.clear();
      return std::nullopt;
    }
    joined += "\n" + looked_ahead_[pieces - 1].text;
  }
  Line line = std::move(first);
  if (pieces > 1 && match_heading(joined) == HeadingMatch::whole) {
    line.text = std::move(joined);
  } else {
    pieces = 1;
  }
  looked_ahead_.erase(looked_ahead_.begin(),
                      looked_ahead_.begin() + static_cast<std::ptrdiff_t>(pieces));
  return line;
}

std::optional<Line> ScenarioReader::next_piece() {
  std::optional<Line> piece =
      rest_of_line_ ? std::exchange(rest_of_line_, std::nullopt) : next_line();
  if (piece) {
    std::string& text = piece->text;
    const std::size_t from = text.find_first_not_of(" \t") + 1;
    const std::size_t heading =
        std::min(text.find("Scenario #", from), text.find("Scenario#", from));
    if (heading != std::string::npos) {
      rest_of_line_ = Line{piece->number, 0, text.substr(heading)};
      text.erase(text.find_last_not_of(" \t", heading - 1) + 1);
    }
  }
  return piece;
}

std::optional<Line> ScenarioReader::next_line() {
  for (std::size_t empty = 0; !stopped_; ++empty) {
    std::optional<std::string> text = lines_.next();
    if (!text) {
      break;
    }
    if (lines_.overflowed()) {
      stopped_ = fmt::format("line {}: longer than {} characters: {}", lines_.number(),
                             LineReader::max_line, quote(*text));
    } else if (lines_.number() - heading_line_ > max_lines_a_scenario) {
      stopped_ =
          fmt::format("line {}: no heading for {} lines", lines_.number(), max_lines_a_scenario);
    } else if (const std::size_t last = text->find_last_not_of(" \t"); last != std::string::npos) {
      text->erase(last + 1);
      return Line{lines_.number(), empty, std::move(*text)};
    }
  }
  return std::nullopt;
}

}  // namespace knight::detail::check_answers
