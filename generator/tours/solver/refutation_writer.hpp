// An argument as the lines of docs/proofs.md.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "board/puzzle.hpp"
#include "solver/argument.hpp"

namespace knight::detail::exact {

/// A part of a proof.
struct Refutations {
  std::string text;
  bool has_lemmas = false;
};

class RefutationWriter {
 public:
  explicit RefutationWriter(const Puzzle& puzzle);

  /// Only the lemmas that lead to the argument's end are written.
  void append(const std::string& heading, const Argument& argument, Refutations& refutations);

 private:
  void number_lemmas(const Argument& argument);
  void append_lemma(const Lemma& lemma, std::string& text) const;
  void append_steps(std::span<const Step> steps, std::string& text) const;
  void append_rule(const char* keyword, std::span<const Vertex> vertices, std::string& text) const;

  std::vector<std::string> names_;    // By vertex.
  std::vector<std::size_t> numbers_;  // By lemma of the argument: its number in the proof, or 0.
};

}  // namespace knight::detail::exact
