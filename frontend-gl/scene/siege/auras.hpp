#pragma once

#include "cataclysm/game.hpp"

#include "render/draw_list.hpp"

namespace cataclysm::scene {

/// A curtain of light along each aura's span, with its own weather.
void draw_auras(render::DrawList& list, const CampaignView& campaign, float time);

}  // namespace cataclysm::scene
