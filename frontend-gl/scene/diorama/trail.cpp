#include "scene/diorama/trail.hpp"

#include <cmath>
#include <cstddef>

#include <glm/common.hpp>

#include "scene/diorama/plan.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene::diorama {
namespace {

using render::GlowLayer;
using render::GlowShape;
using render::Ink;

constexpr Ink walked_ink{render::rgb(0xffd070) * 1.7F, 1};
constexpr Ink preview_ink{render::rgb(0xa8e8ff) * 1.2F, 1};
constexpr Ink barred_ink{palette::blood * 1.4F, 1};

Tiles way_to(const AscentView& ascent, Tile goal) {
  Tiles way;
  if (const std::optional<Tiles> path = ascent.path_to(goal)) {
    way.push_back(ascent.climber().walker.next);
    for (const Tile tile : *path) {
      way.push_back(tile);
    }
  }
  return way;
}

/// Two strokes that meet at `tip`, on a dark ground that sets them off from lit stone.
void draw_angle(GlowLayer& layer, glm::vec3 tip, glm::vec3 arm, glm::vec3 other_arm, Ink ink) {
  constexpr float half_width = 0.15F;
  const auto stroke = [&](float width, Ink paint) {
    for (const glm::vec3 way : {arm, other_arm}) {
      layer.streak(GlowShape::band, tip - way * 0.1F, tip + way, width, paint);
    }
  };
  stroke(half_width * 2.3F, {.cover = 0.6F * ink.cover});
  stroke(half_width, ink);
}

/// An arrowhead for each step, along which a brighter wave runs to the goal.
void draw_walked(GlowLayer& layer, const Tiles& way, float time) {
  constexpr float size = 0.36F;
  for (std::size_t step = 1; step < way.size(); ++step) {
    const glm::vec3 from = middle_of(way[step - 1]);
    const glm::vec3 to = middle_of(way[step]);
    const glm::vec3 along = glm::sign(to - from) * size;
    const glm::vec3 across(-along.z, 0, along.x);
    const float wave = 0.8F + 0.3F * std::sin(time * 7 + static_cast<float>(way.size() - step));
    layer.decal(GlowShape::shard, from, glm::vec2(0.17F), walked_ink);
    draw_angle(layer, (from + to) / 2.F + along / 2.F, across - along, -across - along,
               {walked_ink.light * wave, 1});
  }
  const glm::vec3 goal = middle_of(way.back());
  const float age = glm::fract(time * 1.2F);
  layer.decal(GlowShape::ring, goal, glm::vec2(0.75F), walked_ink);
  layer.decal(GlowShape::ring, goal, glm::vec2(0.75F + 0.5F * age),
              walked_ink * (0.6F * (1 - age)));
  layer.decal(GlowShape::shard, goal, glm::vec2(0.32F), walked_ink);
}

void draw_previewed(GlowLayer& layer, const Tiles& way) {
  for (std::size_t step = 1; step < way.size(); ++step) {
    for (const float share : {0.5F, 1.F}) {
      const glm::vec3 dot = glm::mix(middle_of(way[step - 1]), middle_of(way[step]), share);
      layer.decal(GlowShape::disc, dot, glm::vec2(0.36F), {.cover = 0.6F});
      layer.decal(GlowShape::disc, dot, glm::vec2(0.2F), preview_ink);
    }
  }
}

void draw_cross(GlowLayer& layer, glm::vec3 middle) {
  constexpr float arm = 0.45F;
  for (const float side : {-arm, arm}) {
    draw_angle(layer, middle, {side, 0, arm}, {side, 0, -arm}, barred_ink);
  }
}

}  // namespace

Trail trail_of(const AscentView& ascent, std::optional<Tile> pointed_at) {
  const Climber& climber = ascent.climber();
  Trail trail{.pointed_at = pointed_at};
  if (!climber.steered && climber.walker.position != centre_of(climber.walker.goal)) {
    trail.walked = way_to(ascent, climber.walker.goal);
  }
  if (pointed_at) {
    trail.previewed = way_to(ascent, *pointed_at);
  }
  return trail;
}

void draw_brackets(GlowLayer& layer, glm::vec3 middle, Ink ink) {
  constexpr float reach = 0.88F;
  constexpr float arm = 0.55F;
  for (const float x : {-1.F, 1.F}) {
    for (const float z : {-1.F, 1.F}) {
      draw_angle(layer, middle + glm::vec3(x, 0, z) * reach, {-x * arm, 0, 0}, {0, 0, -z * arm},
                 ink);
    }
  }
}

void draw_trail(render::DrawList& list, const Trail& trail, float time) {
  if (trail.pointed_at) {
    const glm::vec3 middle = middle_of(*trail.pointed_at);
    if (trail.previewed.empty()) {
      draw_cross(list.in_front, middle);
    } else {
      draw_brackets(list.behind, middle, preview_ink);
    }
    if (trail.walked.empty() || trail.walked.back() != trail.pointed_at) {
      draw_previewed(list.behind, trail.previewed);
    }
  }
  if (!trail.walked.empty()) {
    draw_walked(list.behind, trail.walked, time);
  }
}

}  // namespace cataclysm::scene::diorama
