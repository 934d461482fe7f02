#pragma once

#include "cataclysm/campaign_view.hpp"

#include "model/world.hpp"

namespace cataclysm::siege {

/// Each sentry reloads, and fires if it is ready and has a target.
void sentries_act(const model::World& world);

/// Each shot in the air flies on, or lands.
void fly_shots(const model::World& world);

void stun_sentries(const model::World& world, Span where, Duration time);

}  // namespace cataclysm::siege
