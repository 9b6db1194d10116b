// A sanitizer may report a fault and then exit with 0 or 1, so only its words give it away.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace knight::detail {

/// Looks for a report in a stream of any length.
class SanitizerWatch {
 public:
  void add(std::string_view bytes);

  /// The first line of the first report, as far as it had come. It is printable.
  [[nodiscard]] const std::optional<std::string>& report() const { return report_; }

 private:
  std::string recent_;  // A report may come in pieces.
  std::optional<std::string> report_;
};

}  // namespace knight::detail
