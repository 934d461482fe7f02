#pragma once

#include <string>
#include <variant>

namespace cataclysm::app {

/// Hands a file to the player.
struct Download {
  std::string name;
  std::string content;
};

/// Lets the player choose a file, which then comes as an input::FileOpened.
struct PickFile {};

/// What a session cannot do without the platform.
using Errand = std::variant<Download, PickFile>;

}  // namespace cataclysm::app
