#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace cataclysm::support {

/// A new folder that is removed afterwards. Its name has spaces and three scripts in it, so every
/// test of files is also a test of such names.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(std::string_view name = "") const { return (root_ / name).string(); }
  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;
  /// The names of what it holds, in order.
  std::vector<std::string> names() const;

 private:
  std::filesystem::path root_;
};

}  // namespace cataclysm::support
