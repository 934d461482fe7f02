#pragma once

#include <filesystem>
#include <optional>

#include "cataclysm/game.hpp"

#include "profile/score.hpp"
#include "profile/trouble.hpp"

namespace cataclysm::profile {

/// A mode's save, and a backup that is written after it, so that one of the two is always whole.
class SaveSlot {
 public:
  SaveSlot(const std::filesystem::path& folder, Mode mode);

  /// Changes no file. Adds to `troubles` if either could not be used.
  std::optional<Game> load(Troubles& troubles) const;
  /// These throw WriteError.
  void store(const Game& game) const;
  void clear() const;

 private:
  std::filesystem::path save_;
  std::filesystem::path backup_;
};

}  // namespace cataclysm::profile
