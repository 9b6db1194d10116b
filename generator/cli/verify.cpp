#include <fmt/format.h>

#include "board/notation.hpp"
#include "cli/commands.hpp"
#include "support/error.hpp"
#include "support/input_file.hpp"
#include "support/output.hpp"
#include "verify/checker.hpp"

namespace knight::cli {
namespace {

constexpr std::string_view command = "knight verify";

/// Stops just past the checker's limit, so that an endless file is refused too.
std::string read_proof(InputFile& file) {
  std::string text;
  for (std::string_view piece;
       text.size() <= verify::max_proof_bytes && !(piece = file.read()).empty();) {
    text += piece;
  }
  return text;
}

struct Verdict {
  int status;
  std::string text;
};

Verdict verify_file(const std::string& path) {
  std::string place;
  try {
    InputFile file(path);
    place = file.name() + ": ";
    const verify::Claim claim = verify::check_proof(read_proof(file));
    const std::string board = name(Board{claim.rows, claim.columns});
    return {exit_done,
            claim.answer == no_tour_text
                ? fmt::format("{}proved: {} has no tour", place, board)
                : fmt::format("{}proved: the first tour of {} is {}", place, board, claim.answer)};
  } catch (const verify::Rejected& rejection) {
    return {exit_no, place + "rejected: " + rejection.what()};
  } catch (const verify::Unreadable& refusal) {
    return {exit_error, place + refusal.what()};
  } catch (const Error& error) {
    return {exit_error, error.what()};
  }
}

}  // namespace

int verify_files(const std::vector<std::string>& paths) {
  int worst = exit_done;
  for (const std::string& path : paths) {
    const Verdict verdict = verify_file(path);
    if (verdict.status == exit_done) {
      print(verdict.text + "\n");
    } else {
      report(command, verdict.text);
    }
    worst = std::max(worst, verdict.status);
  }
  return worst;
}

}  // namespace knight::cli
