#pragma once

#include <optional>

#include "cataclysm/ascent_view.hpp"

#include "render/draw_list.hpp"

namespace cataclysm::scene::diorama {

/// What is marked on the tiles. Each path begins with the tile being stepped onto.
struct Trail {
  /// Empty unless the climber is on his way to a tile that was picked.
  Tiles walked;
  std::optional<Tile> pointed_at;
  /// The way there. Empty if there is none.
  Tiles previewed;
};

Trail trail_of(const AscentView& ascent, std::optional<Tile> pointed_at);

void draw_trail(render::DrawList& list, const Trail& trail, float time);

/// Marks the four corners of the tile about `middle`.
void draw_brackets(render::GlowLayer& layer, glm::vec3 middle, render::Ink ink);

}  // namespace cataclysm::scene::diorama
