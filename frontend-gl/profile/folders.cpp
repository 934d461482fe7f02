#include "profile/folders.hpp"

namespace cataclysm::profile {
namespace {

namespace fs = std::filesystem;

// The conventions say to ignore a path that is empty or relative.
std::optional<fs::path> absolute_path(const char* value) {
  return value != nullptr && fs::path(value).is_absolute() ? std::optional(fs::path(value))
                                                           : std::nullopt;
}

std::optional<fs::path> folder(const Environment& environment, const char* variable,
                               const char* under_home) {
  constexpr const char* own_name = "cataclysm-tower";
  if (const std::optional<fs::path> base = absolute_path(environment(variable))) {
    return *base / own_name;
  }
  const std::optional<fs::path> home = absolute_path(environment("HOME"));
  return home ? std::optional(*home / under_home / own_name) : std::nullopt;
}

}  // namespace

std::optional<Folders> xdg_folders(const Environment& environment) {
  const std::optional<fs::path> config = folder(environment, "XDG_CONFIG_HOME", ".config");
  const std::optional<fs::path> data = folder(environment, "XDG_DATA_HOME", ".local/share");
  return config && data ? std::optional(Folders{*config, *data}) : std::nullopt;
}

}  // namespace cataclysm::profile
