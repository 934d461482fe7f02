#pragma once

#include <cstddef>
#include <optional>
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

/// A ban of each piece that is in play, and a grant of each that is not at hand from the start.
/// `only` names pieces or groups of them, or is empty for all. `treatment` leaves the other out.
/// Throws InputError for an unknown name, or if nothing is left to try.
std::vector<Ablation::Entry> plan_ablation(const Rules& rules, const std::vector<std::string>& only,
                                           std::optional<Ablation::Treatment> treatment);

Ablation ablate(Lab& lab, const Question& question, std::vector<Ablation::Entry> plan);

}  // namespace cataclysm::sim
