#pragma once

#include <string>
#include <vector>

namespace knight::detail {

struct FileText {
  std::string path;
  std::string text;
};

/// Replaces the files as a set: a failure or an ending signal leaves all the old ones or all
/// the new ones, and nothing beside them. Throws Error.
void replace_files(const std::vector<FileText>& files);

}  // namespace knight::detail
