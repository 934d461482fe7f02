#pragma once

#include <filesystem>
#include <functional>
#include <optional>

namespace cataclysm::profile {

/// Where the game keeps its files. Neither needs to exist yet.
struct Folders {
  std::filesystem::path config;
  std::filesystem::path data;
};

/// Gives a variable's value, or null, as std::getenv does.
using Environment = std::function<const char*(const char*)>;

/// By the XDG conventions. Empty if not even HOME is set.
std::optional<Folders> xdg_folders(const Environment& environment);

}  // namespace cataclysm::profile
