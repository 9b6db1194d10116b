// Putting the generated files in place.
#pragma once

#include <string>
#include <vector>

namespace knight::detail {

struct FileText {
  std::string path;
  std::string text;
};

/// Replaces the files as a set: a failure or an ending signal leaves all the old ones or all
/// the new ones, and nothing beside them. Throws Error, also before it would replace a file
/// that was not generated.
void replace_files(const std::vector<FileText>& files);

}  // namespace knight::detail
