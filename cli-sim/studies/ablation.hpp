#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cataclysm/pieces.hpp"

#include "studies/effects.hpp"

namespace cataclysm::sim {

struct Ablation {
  enum class Treatment : bool { ban, grant };

  struct Entry {
    Piece piece;
    Treatment treatment{};
    /// An index into `effects.each`.
    std::size_t effect = 0;
    /// The measure with the piece, less the measure without.
    Estimate worth;
  };

  /// The most valuable first.
  std::vector<Entry> entries;
  Effects effects;
};

/// Bans each piece that is in play, and grants each that is not at hand from the start. `only`
/// names the pieces, or is empty for all. Throws InputError for an unknown one.
Ablation ablate(Lab& lab, const Question& question, const std::vector<std::string>& only);

}  // namespace cataclysm::sim
