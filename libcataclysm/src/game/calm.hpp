#pragma once

#include "cataclysm/commands.hpp"

#include "model/world.hpp"

// A calm is a stretch of Classic in which nothing acts on anything else: no spell is cast, no
// raider enters, and no bolt or blow lands. Each thing can then be moved through all of it by
// itself.

namespace cataclysm::game {

/// Passes as much of `longest` as is surely calm while `controls` are held, and returns how much.
/// It leaves the state as those ticks would, but tells no listener.
Duration pass_calm(const model::World& world, const Controls& controls, Duration longest);

}  // namespace cataclysm::game
