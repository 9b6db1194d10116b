#include "tablegen/replace_files.hpp"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <string_view>
#include <system_error>

#include "cli/error.hpp"
#include "cli/interruption.hpp"

namespace knight::detail {
namespace {

namespace fs = std::filesystem;

/// On Windows a path would not take a plain string to be UTF-8.
fs::path utf8_path(const std::string& text) { return std::u8string(text.begin(), text.end()); }

void require(const std::error_code& failure, const std::string& path, std::string_view action) {
  if (failure) {
    throw Error(fmt::format("{}: cannot {}: {}", printable(path), action, failure.message()));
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
