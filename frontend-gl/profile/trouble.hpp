#pragma once

#include <string>
#include <vector>

namespace cataclysm::profile {

/// Something about the player's files that the player should be told.
struct Trouble {
  std::string headline;
  /// The cause, with the file's path. It may have several lines.
  std::string cause;
  /// What the game does about it.
  std::string remedy;

  friend bool operator==(const Trouble&, const Trouble&) = default;
};

using Troubles = std::vector<Trouble>;

}  // namespace cataclysm::profile
