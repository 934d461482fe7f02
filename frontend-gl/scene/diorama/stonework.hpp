#pragma once

#include <glm/vec2.hpp>

#include "render/model.hpp"
#include "scene/diorama/plan.hpp"

// A floor's masonry. It lacks the faces that look north or down, which no camera sees. Nothing
// above the ground crosses from one tile to another, so each sinks cleanly into a clearing.

namespace cataclysm::scene::diorama {

/// Walls are stacks of blocks this high, on cells that are a quarter of a tile.
inline constexpr float course_height = 0.4F;

/// Tile (x, y) has the cells from (2x, 2y) to (2x + 1, 2y + 1). It is 0 where there is no wall.
int courses_on(const Plan& plan, glm::ivec2 cell);
glm::vec3 middle_of_cell(glm::ivec2 cell);

/// The flagstones of the open tiles.
render::Model paving_model(const Plan& plan);
render::Model walls_model(const Plan& plan);
/// The rubble beyond the walls, and the broken edges of the slab.
render::Model slab_model(const Plan& plan);
/// What is left of the outer wall. It rings the slab, and runs down into the fog.
render::Model shell_model(const Plan& plan);

}  // namespace cataclysm::scene::diorama
