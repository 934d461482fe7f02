#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "cataclysm/observation.hpp"

#include "model/crowd.hpp"

// What a player makes out by looking over the raiders. A raider is named by its row, and in a tie
// the one that entered first is picked.

namespace cataclysm::bots {

/// Each is empty when the field is.
inline std::optional<std::size_t> nearest_raider(const Observation& seen, Length x) {
  if (seen.raider_count() == 0) {
    return std::nullopt;
  }
  return model::crowd.nearest(seen.raider_xs(), x);
}
std::optional<std::size_t> weakest_raider(const Observation& seen);

/// Empty if there is no such raider.
std::optional<std::size_t> boss_row(const Observation& seen);
std::optional<std::size_t> nearest_hexer(const Observation& seen);

/// The raider to aim Void Lance at so that it hits the most. Empty if none is in range.
std::optional<std::size_t> best_lance_target(const Observation& seen);

/// How many raiders Void Lance would hit, if it were aimed at the one in `row`.
std::int32_t lance_hits(const Observation& seen, std::size_t row);

/// How long until the next blow that is being wound up against `target`.
std::optional<Duration> next_strike(const Observation& seen, StrikeTarget target);

/// How long until a high or a low hex reaches where the wizard is.
std::optional<Duration> next_hex(const Observation& seen, bool high);

/// Where spells start from.
Point casting_point(const Observation& seen);

}  // namespace cataclysm::bots
