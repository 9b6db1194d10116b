// A running program and all that it starts. Each system has its own child_*.cpp.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace knight::detail {

struct RunEnd {
  enum Kind {
    clean,
    bad_status,
    crashed,
    could_not_start,  // A shell or the loader said so.
    sanitizer_report,
    // With these, we stopped it.
    timed_out,
    flooded,
  };

  Kind kind = clean;
  std::string words{};  // Unless it is clean: "exited with status 3".

  bool operator==(const RunEnd&) const = default;
};

/// What an exit status means on any system.
[[nodiscard]] RunEnd end_with_status(int status);

class Child {
 public:
  enum Stream { out, err };

  /// The input is written before the program starts, so it must fit in any system's pipe.
  static constexpr std::size_t most_input = 4096;

  /// Starts `command` with no shell. Throws Error.
  Child(const std::vector<std::string>& command, std::string_view input);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  /// Ends the program and its descendants.
  ~Child();

  /// Some of what has been written to the stream, without waiting.
  [[nodiscard]] std::string read(Stream stream);
  /// False once `read` has found that no process can write to the stream any more.
  [[nodiscard]] bool is_open(Stream stream) const;
  /// Returns when there may be news, or after a moment.
  void wait();
  /// Nothing while it runs.
  [[nodiscard]] std::optional<RunEnd> end() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace knight::detail
