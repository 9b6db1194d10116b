#include "check/scenario_reader.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "check/diagnosis.hpp"
#include "support/error.hpp"

namespace knight::check {
namespace {

constexpr std::size_t max_text = 4096;

/// Starts a scenario with `line`. Anything like "Scenario #1:", such as "case 1", is a heading.
Scenario begin_scenario(Line line) {
  Scenario scenario;
  const std::string text = without_blanks(line.text);
  scenario.heading = std::move(line);
  const std::size_t letters =
      text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
  if (letters < 4 || letters == std::string::npos) {
    return scenario;
  }
  std::uint64_t number = 0;
  const char* const digits = text.data() + letters + (text[letters] == '#' ? 1 : 0);
  const auto parsed = std::from_chars(digits, text.data() + text.size(), number);
  if (parsed.ec == std::errc{}) {
    scenario.number = number;
    scenario.title.assign(text.data(), parsed.ptr + (*parsed.ptr == ':' ? 1 : 0));
    scenario.answer = scenario.all_text = text.substr(scenario.title.size());
    scenario.answer_line = scenario.heading;
  }
  return scenario;
}

void add_to_body(Scenario& scenario, Line line) {
  const std::string text = without_blanks(line.text);
  if (scenario.all_text.size() < max_text) {
    scenario.all_text += text;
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
  while (std::optional<Line> line = next_line()) {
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
    } else if (!text->erase(text->find_last_not_of(" \t") + 1).empty()) {
      return Line{lines_.number(), empty, std::move(*text)};
    }
  }
  return std::nullopt;
}

}  // namespace knight::check
