#pragma once

#include <filesystem>

#include "experiment/experiment.hpp"

namespace cataclysm::sim {

/// The rows that `run --rows` wrote, to stand in for a variant that this build cannot play.
struct RecordedRuns {
  SeedRange seeds;
  /// Of all the rows.
  StateHash digest{};
  /// Reads the file as it goes, so it is quick only for seeds in roughly rising order.
  Player player;
};

/// Checks the whole file, and that its runs are of the mode of `rules`. Throws InputError.
RecordedRuns open_recorded_runs(const std::filesystem::path& path, const Rules& rules);

}  // namespace cataclysm::sim
