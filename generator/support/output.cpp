#include "support/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <list>

#include "input/descriptor.hpp"
#include "support/error.hpp"

namespace knight {
namespace {

/// A file beside its target, which is removed unless it takes the target's place.
class Draft {
 public:
  explicit Draft(const std::filesystem::path& target)
      : target_(target.string()), path_(fmt::format("{}.{}.tmp", target_, getpid())) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { unlink(path_.c_str()); }

  void write(std::string_view text) const {
    const int file = open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (file < 0) {
      throw_io_error(target_, "create");
    }
    const bool written = input::write_all(file, text.data(), text.size());
    if (close(file) != 0 || !written) {
      throw_io_error(target_, "write");
    }
  }

  void publish() const {
    if (std::rename(path_.c_str(), target_.c_str()) != 0) {
      throw_io_error(target_, "replace");
    }
  }

 private:
  std::string target_;
  std::string path_;
};

void make_directory(const std::filesystem::path& directory) {
  std::error_code failure;
  std::filesystem::create_directories(directory, failure);
  if (failure) {
    throw Error(fmt::format("{}: cannot create the directory: {}", printable(directory.string()),
                            failure.message()));
  }
}

}  // namespace

void print(std::string_view text) {
  if (!input::write_all(STDOUT_FILENO, text.data(), text.size())) {
    throw_io_error("stdout", "write");
  }
}

void replace_files(const std::vector<FileText>& files) {
  std::list<Draft> drafts;
  for (const FileText& file : files) {
    make_directory(file.path.parent_path());
    drafts.emplace_back(file.path).write(file.text);
  }
  for (const Draft& draft : drafts) {
    draft.publish();
  }
}

}  // namespace knight
