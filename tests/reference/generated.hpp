#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cataclysm::reference {

/// A committed file that is made from the code.
struct Generated {
  std::filesystem::path path;
  /// What it should hold.
  std::string text;
};

std::vector<Generated> generated_files();

/// Where the file on disk first differs from what it should hold. Empty if it does not.
std::optional<std::string> first_stale_line(const Generated& file);

}  // namespace cataclysm::reference
