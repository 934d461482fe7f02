#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "cataclysm/game.hpp"

#include "ui/context.hpp"

namespace cataclysm::app {

/// The open tile that a click on `pixel` means: that of the ladder or a find whose picture is
/// there, or else the one under it, or else one close by.
std::optional<Tile> tile_meant(const AscentView& view, glm::vec2 pixel, glm::vec2 viewport);

/// The tile to which a click would send the climber now. Empty over a panel.
std::optional<Tile> tile_pointed_at(const ui::Context& context, const Game& game);

}  // namespace cataclysm::app
