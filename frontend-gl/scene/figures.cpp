#include "scene/figures.hpp"

#include <algorithm>
#include <cmath>

#include "render/motion.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

using art::Clip;
using art::Figure;
using render::GlowShape;

glm::vec3 point_on(const Actor& actor, glm::vec2 offset) {
  return {actor.anchor + offset * glm::vec2(actor.facing, 1) * actor.scale, 0};
}

/// Fades to nothing as the actor is banished.
float presence(const Actor& actor) {
  return actor.opacity * (actor.clip == Clip::banish ? 1 - actor.progress : 1);
}

void draw_shadow(render::DrawList& list, const Actor& actor) {
  const float width = (actor.figure == Figure::demon ? 1.3F : 0.9F) * actor.scale;
  const float closeness = 1 / (1 + 0.3F * std::max(actor.anchor.y, 0.F));
  list.behind.decal(GlowShape::disc, {actor.anchor.x, 0.04F, 0}, glm::vec2(width, 1.1F) * closeness,
                    {.cover = 0.75F * closeness * presence(actor)});
}

void draw_firelight(render::DrawList& list, const Actor& actor, glm::vec2 flame, float time) {
  const bool lantern = actor.figure == Figure::wizard;
  const glm::vec3 position = point_on(actor, flame);
  const render::Colour light =
      palette::ember * render::flicker(time, lantern ? 0 : actor.anchor.x * 0.2F) * presence(actor);
  list.behind.billboard(GlowShape::halo, position, glm::vec2(lantern ? 2.2F : 1.3F),
                        {light * 0.17F});
  list.in_front.billboard(GlowShape::halo, position, glm::vec2(0.45F), {light * 0.8F});
  list.lights.push_back(
      {position + glm::vec3(0, 0.4F, 0.7F), lantern ? 6.F : 4.5F, light * (lantern ? 3.2F : 1.3F)});
}

/// The blow's arc fills in as it nears, under a glint that marks the attacker.
void draw_warning(render::DrawList& list, const Actor& actor) {
  const float chest = actor.figure == Figure::voidling ? 0 : 1.2F;
  const float head = actor.figure == Figure::demon ? 1.9F : 1.3F;
  const render::Colour colour = palette::blood + palette::ember * actor.progress * 0.5F;
  list.behind.billboard(GlowShape::halo, point_on(actor, {0, chest}), glm::vec2(1.9F * actor.scale),
                        {palette::blood * 0.7F * actor.progress});
  list.behind.decal(GlowShape::ring, {actor.anchor.x, 0.05F, 0},
                    glm::vec2(1, 1.3F) * (1.6F - 0.7F * actor.progress) * actor.scale,
                    {colour * 2.F * actor.progress});
  list.in_front.billboard(GlowShape::star, point_on(actor, {0.2F, chest + head}),
                          glm::vec2(0.35F + 0.45F * actor.progress), {colour * 4.F});
}

render::Colour flash_of(const Actor& actor) {
  const bool wizard = actor.figure == Figure::wizard;
  const float menace = actor.clip == Clip::windup ? actor.progress * actor.progress : 0;
  return (wizard ? palette::blood * 1.2F : palette::cream * 0.9F) * actor.flash +
         palette::blood * 0.35F * menace;
}

}  // namespace

void draw_figures(render::DrawList& list, std::span<const Actor> actors, const art::Atlas& atlas,
                  float time) {
  for (const Actor& actor : actors) {
    const art::Frame& frame = atlas.frame(actor.figure, actor.clip, actor.progress);
    const glm::vec2 stretch = glm::vec2(actor.facing, 1) * actor.scale;
    draw_shadow(list, actor);
    list.sprites.sprite({.region = frame.region,
                         .anchor = {actor.anchor, 0},
                         .low = frame.low * stretch,
                         .high = frame.high * stretch,
                         .flash = flash_of(actor),
                         .opacity = actor.opacity});
    if (frame.flame) {
      draw_firelight(list, actor, *frame.flame, time);
    }
    if (actor.clip == Clip::windup) {
      draw_warning(list, actor);
    }
  }
}

}  // namespace cataclysm::scene
