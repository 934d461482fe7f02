#pragma once

#include <cstddef>

#include "model/world.hpp"

namespace cataclysm::siege {

std::size_t count_in(const Campaign& campaign, Pile pile);
void move_pile(Campaign& campaign, Pile from, Pile to);

/// Each draws the turn's cards, and sets its plays.
void deal_dusk(const model::World& world);
void deal_lull(const model::World& world);

/// The deck has room. The card joins the draw pile.
void gain_card(const model::World& world, CardKind kind);

}  // namespace cataclysm::siege
