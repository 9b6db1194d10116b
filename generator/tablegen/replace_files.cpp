#include "tablegen/replace_files.hpp"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/error.hpp"
#include "cli/interruption.hpp"
#include "cli/utf8_path.hpp"
#include "tablegen/table.hpp"

namespace knight::detail {
namespace {

namespace fs = std::filesystem;

void require(const std::error_code& failure, const std::string& path, std::string_view action) {
  if (failure) {
    throw Error(fmt::format("{}: cannot {}: {}", printable(path), action, failure.message()));
  }
}

/// A copy that an editor or git has saved again still has the banner in its first line.
void require_generated_or_absent(const std::string& path) {
  std::error_code failure;
  if (!fs::exists(fs::symlink_status(utf8_path(path), failure))) {
    return;
  }
  std::string beginning(2 * banner_opening.size(), '\0');
  if (fs::is_regular_file(utf8_path(path), failure)) {  // Opening a pipe would wait.
    std::ifstream(path, std::ios::binary).read(beginning.data(), std::ssize(beginning));
  }
  if (beginning.substr(0, beginning.find('\n')).find(banner_opening) == std::string::npos) {
    throw Error(
        fmt::format("{}: it lacks the banner of knight-tablegen, so nothing is written; move it "
                    "away, or give another --out",
                    printable(path)));
  }
}

void write_then_rename(const std::vector<FileText>& files, const std::string& suffix) {
  std::error_code failure;
  for (const FileText& file : files) {
    const std::string directory = file.path.substr(0, file.path.rfind('/'));
    fs::create_directories(utf8_path(directory), failure);
    require(failure, directory, "create the directory");
    std::ofstream draft(file.path + suffix, std::ios::binary);
    draft << file.text;
    draft.close();
    if (!draft) {
      throw_io_error(printable(file.path), "write");
    }
  }
  for (const FileText& file : files) {
    fs::rename(utf8_path(file.path + suffix), utf8_path(file.path), failure);
    require(failure, file.path, "replace");
  }
}

}  // namespace

void replace_files(const std::vector<FileText>& files) {
  for (const FileText& file : files) {
    require_generated_or_absent(file.path);
  }
  const DeferredInterruption until_whole;
  // Two runs into one directory must not share their drafts.
  const std::string suffix =
      fmt::format(".{}.tmp", std::chrono::system_clock::now().time_since_epoch().count());
  try {
    write_then_rename(files, suffix);
  } catch (...) {
    std::error_code ignored;
    for (const FileText& file : files) {
      fs::remove(utf8_path(file.path + suffix), ignored);
    }
    throw;
  }
}

}  // namespace knight::detail
