#include "solver/refutation_writer.hpp"

#include <array>
#include <initializer_list>

#include "notation/notation.hpp"

namespace knight::detail::exact {
namespace {

void mark_applied_lemmas(std::span<const Step> steps, std::vector<bool>& is_applied) {
  for (const Step& step : steps) {
    if (step.rule == Rule::clause) {
      is_applied[step.clause] = true;
    }
  }
}

}  // namespace

RefutationWriter::RefutationWriter(const Puzzle& puzzle) {
  for (const Square square : squares_of(puzzle)) {
    names_.push_back(square_name(square));
  }
  names_.emplace_back("*");  // The link.
  names_.emplace_back();     // No rule names the vertex between them: it is never in need.
  names_.emplace_back("+");  // The entry.
}

void RefutationWriter::append(const std::string& heading, const Argument& argument,
                              Refutations& refutations) {
  refutations.text += heading + "\n";
  number_lemmas(argument);
  const std::span<const Step> steps = argument.steps();
  std::size_t written = 0;
  for (std::size_t i = 0; i < numbers_.size(); ++i) {
    if (numbers_[i] == 0) {
      continue;
    }
    const Lemma& lemma = argument.lemmas()[i];
    append_steps(steps.subspan(written, lemma.steps_before - written), refutations.text);
    written = lemma.steps_before;
    append_lemma(lemma, refutations.text);
    refutations.has_lemmas = true;
  }
  append_steps(steps.subspan(written), refutations.text);
}

/// A lemma applies only earlier ones, so one walk from the last finds all that are needed.
void RefutationWriter::number_lemmas(const Argument& argument) {
  const std::vector<Lemma>& lemmas = argument.lemmas();
  std::vector<bool> is_applied(lemmas.size());
  mark_applied_lemmas(argument.steps(), is_applied);
  for (std::size_t left = lemmas.size(); left > 0; --left) {
    if (is_applied[left - 1]) {
      mark_applied_lemmas(lemmas[left - 1].steps, is_applied);
    }
  }
  numbers_.assign(lemmas.size(), 0);
  std::size_t count = 0;
  for (std::size_t i = 0; i < lemmas.size(); ++i) {
    if (is_applied[i]) {
      ++count;
      numbers_[i] = count;
    }
  }
}

/// Each edge must be open in its turn, and using one can ban another. So the bans come first.
void RefutationWriter::append_lemma(const Lemma& lemma, std::string& text) const {
  text += "lemma";
  for (const bool is_used : {false, true}) {
    for (const Condition condition : lemma.conditions) {
      if (condition.is_used == is_used) {
        const char sign = is_used ? '=' : '/';
        text += ' ' + names_[condition.hop.from] + sign + names_[condition.hop.arc.to];
      }
    }
  }
  text += '\n';
  append_steps(lemma.steps, text);
}

void RefutationWriter::append_steps(std::span<const Step> steps, std::string& text) const {
  for (const Step& step : steps) {
    const std::array ends{step.hop.from, step.hop.arc.to};
    switch (step.rule) {
      case Rule::assume:
        append_rule("assume", ends, text);
        break;
      case Rule::needs_all:
        append_rule("count", std::array{step.vertex}, text);
        break;
      case Rule::would_close_loop:
        append_rule("assume", ends, text);
        append_rule("cut", {}, text);
        break;
      case Rule::count:
        append_rule("count", step.set, text);
        break;
      case Rule::cut:
        append_rule("cut", step.set, text);
        break;
      case Rule::clause:
        text += "apply " + std::to_string(numbers_[step.clause]) + "\n";
        break;
    }
  }
}

void RefutationWriter::append_rule(const char* keyword, std::span<const Vertex> vertices,
                                   std::string& text) const {
  text += keyword;
  for (const Vertex vertex : vertices) {
    text += ' ';
    text += names_[vertex];
  }
  text += '\n';
}

}  // namespace knight::detail::exact
