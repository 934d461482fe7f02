#pragma once

#include <glm/vec3.hpp>

#include "render/quads.hpp"

namespace cataclysm::scene {

/// Draws a letter of the wizard's script, in the box that `right` and `up` span about `centre`.
/// Each `rune` is a different one.
void draw_rune(render::GlowLayer& layer, int rune, glm::vec3 centre, glm::vec3 right, glm::vec3 up,
               render::Ink ink);

}  // namespace cataclysm::scene
