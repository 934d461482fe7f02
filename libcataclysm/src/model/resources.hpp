#pragma once

#include <optional>

#include "cataclysm/commands.hpp"
#include "cataclysm/terms.hpp"

#include "model/world.hpp"

namespace cataclysm::model {

/// What `state` lacks to pay `cost`. Paying never takes the last of the wizard's sanity.
std::optional<Refusal> shortage(const State& state, const Bundle& cost);

/// `cost` has no shortage.
void pay(State& state, const Bundle& cost);

/// The four bars stop at their maximum.
void receive(const World& world, const Bundle& gain);

}  // namespace cataclysm::model
