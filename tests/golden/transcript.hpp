#pragma once

#include <optional>
#include <string>

#include "cataclysm/game.hpp"
#include "cataclysm/policy.hpp"

namespace cataclysm::golden {

/// Plays a run and writes it down. Under each tick stand its events, then each field of the state
/// that left its course, then the state's hash if there were events:
///
///     tick 100
///       > spawn  id=1 kind=villager hp=37 x=32
///       raider#1.x = 31.976 then -0.024 a tick
///       hash = 5d0c1b4f7e9a2c63
///
/// A field that is not listed keeps to its course, so every field's value at every tick follows
/// from the text.
std::string transcribe(Game game, const SharedPolicy& policy);

/// The same form for a run too long to transcribe: its decisions and turning points, with the bars
/// and the hash as each wave or floor ends, but no blow of any fight.
std::string summarise(Game game, const SharedPolicy& policy);

/// Names the first tick and field in which two transcripts differ, if they do.
std::optional<std::string> first_difference(const std::string& golden, const std::string& actual);

}  // namespace cataclysm::golden
