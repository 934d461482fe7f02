#pragma once

#include "cataclysm/game.hpp"

#include "render/draw_list.hpp"

namespace cataclysm::scene {

/// Each plinth, with its sentry's family, level and rank. Empty ones shine by `invitation`.
void draw_plinths(render::DrawList& list, const Game& game, float invitation, float time);

}  // namespace cataclysm::scene
