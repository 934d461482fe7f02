#include "scene/siege/strokes.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"

namespace cataclysm::scene {

using render::full_turn;
using render::GlowLayer;
using render::GlowShape;
using render::Ink;

glm::vec3 spoke(float angle, float length) {
  return glm::vec3(std::cos(angle), std::sin(angle), 0) * length;
}

void draw_line(GlowLayer& layer, glm::vec3 from, glm::vec3 to, float half_width, Ink ink) {
  layer.streak(GlowShape::band, from, to, half_width * 2.4F, {{}, ink.cover * 0.85F});
  layer.streak(GlowShape::band, from, to, half_width, ink);
}

void draw_chevron(GlowLayer& layer, glm::vec3 centre, glm::vec3 heading, Ink ink) {
  const glm::vec3 side = glm::vec3(-heading.y, heading.x, 0) * 1.7F;
  const float half_width = glm::length(heading) * 0.6F;
  const auto stroke = [&](float width, Ink paint) {
    for (const glm::vec3& wing : {side, -side}) {
      layer.streak(GlowShape::band, centre - heading + wing, centre + heading - wing * 0.06F, width,
                   paint);
    }
  };
  stroke(half_width * 2.2F, {{}, ink.cover * 0.85F});
  stroke(half_width, ink);
}

void draw_jag(GlowLayer& layer, glm::vec3 from, glm::vec3 to, float swing, float half_width,
              render::Dice dice, Ink ink) {
  constexpr int most_kinks = 40;
  const float length = glm::distance(from, to);
  if (length <= 0) {
    return;
  }
  const int kinks = std::min(3 + static_cast<int>(length / swing * 0.4F), most_kinks);
  const glm::vec3 side = glm::vec3(from.y - to.y, to.x - from.x, 0) / length * swing;
  glm::vec3 last = from;
  for (int kink = 1; kink <= kinks; ++kink) {
    const float along = static_cast<float>(kink) / static_cast<float>(kinks);
    const float lean = dice.between(0.1F, 1) * (kink % 2 == 0 ? 1.F : -1.F);
    const glm::vec3 next = kink == kinks ? to : glm::mix(from, to, along) + side * lean;
    layer.streak(GlowShape::band, last, next, half_width, ink);
    last = next;
  }
}

void draw_hexagon(GlowLayer& layer, glm::vec3 centre, glm::vec2 radii, Ink ink) {
  constexpr int sides = 6;
  const auto corner = [&](int index) {
    const float angle = full_turn * (static_cast<float>(index) + 0.5F) / sides;
    return centre + spoke(angle, 1) * glm::vec3(radii, 0);
  };
  for (int side = 0; side < sides; ++side) {
    layer.streak(GlowShape::band, corner(side), corner(side + 1), 0.075F, ink);
  }
}

void draw_ground_ring(GlowLayer& layer, glm::vec3 centre, float radius, float half_width, Ink ink) {
  constexpr float deepest = 2.6F;
  constexpr float clearance = 0.08F;
  layer.arc(centre + glm::vec3(0, clearance, 0), {radius, 0, 0}, {0, 0, std::min(radius, deepest)},
            full_turn, half_width, ink);
}

void draw_shaft(GlowLayer& layer, glm::vec3 foot, glm::vec2 size, Ink ink) {
  // Enough that no step shows.
  const int steps = std::clamp(static_cast<int>(size.y * size.x * 3), 12, 64);
  const glm::vec3 step(0, size.y / static_cast<float>(steps), 0);
  for (int index = 0; index < steps; ++index) {
    const auto place = static_cast<float>(index);
    const float left = 1 - place / static_cast<float>(steps);
    layer.streak(GlowShape::band, foot + step * place, foot + step * (place + 1), size.x,
                 ink * (left * left));
  }
}

void draw_dial(GlowLayer& layer, glm::vec3 centre, float radius, float left,
               render::Colour colour) {
  const glm::vec3 up(0, radius, 0);
  const glm::vec3 across(-radius, 0, 0);
  layer.arc(centre, up, across, full_turn, 0.36F, {colour * 0.1F, 1});
  layer.arc(centre, up, across, full_turn, 0.2F, {colour * 0.08F, 1});
  layer.arc(centre, up, across, full_turn * left, 0.2F, {colour * 2.5F + 0.2F, 1});
  layer.billboard(GlowShape::star, centre + spoke(full_turn * (left + 0.25F), radius),
                  glm::vec2(0.7F), {colour * 3.F + 1.F});
}

}  // namespace cataclysm::scene
