#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "render/dice.hpp"
#include "render/quads.hpp"

// Marks that Campaign's effects share.

namespace cataclysm::scene {

/// At `angle` anticlockwise from the x axis, in the play plane.
glm::vec3 spoke(float angle, float length);

/// A bright line on a dark one, which reads against anything. The ink's cover is its opacity.
void draw_line(render::GlowLayer& layer, glm::vec3 from, glm::vec3 to, float half_width,
               render::Ink ink);
/// An arrowhead whose tip is `heading` from `centre`.
void draw_chevron(render::GlowLayer& layer, glm::vec3 centre, glm::vec3 heading, render::Ink ink);
/// A line that kinks up to `swing` to each side.
void draw_jag(render::GlowLayer& layer, glm::vec3 from, glm::vec3 to, float swing, float half_width,
              render::Dice dice, render::Ink ink);
void draw_hexagon(render::GlowLayer& layer, glm::vec3 centre, glm::vec2 radii, render::Ink ink);
/// A circle on the ground. A large one is squeezed toward the road, but keeps its reach along it.
void draw_ground_ring(render::GlowLayer& layer, glm::vec3 centre, float radius, float half_width,
                      render::Ink ink);
/// Light that stands on `foot` and thins toward the top.
void draw_shaft(render::GlowLayer& layer, glm::vec3 foot, glm::vec2 size, render::Ink ink);
/// A clock's rim, of which `left` is still lit.
void draw_dial(render::GlowLayer& layer, glm::vec3 centre, float radius, float left,
               render::Colour colour);

}  // namespace cataclysm::scene
