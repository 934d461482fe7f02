#include "support/scratch_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <limits>
#include <system_error>

#include "cataclysm/files.hpp"

namespace cataclysm::support {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  std::string pattern = (fs::temp_directory_path() / "cataclysm Алёшö 테스트 XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), pattern);
  }
  root_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view content) const {
  fs::create_directories((root_ / name).parent_path());
  write_file(root_ / name, content);
  return path(name);
}

std::string ScratchFolder::read(std::string_view name) const {
  return read_file(root_ / name, std::numeric_limits<std::size_t>::max());
}

std::vector<std::string> ScratchFolder::names() const {
  std::vector<std::string> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_)) {
    found.push_back(entry.path().filename().string());
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace cataclysm::support
