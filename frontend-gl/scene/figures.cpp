#include "scene/figures.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "render/motion.hpp"
#include "scene/palette.hpp"
#include "scene/physique.hpp"

namespace cataclysm::scene {
namespace {

using art::Clip;
using render::GlowShape;

// These are sRGB shares of the way to white.
constexpr render::Colour hit_flash{0.55F, 0.36F, 0.1F};
constexpr render::Colour wound_flash{0.6F, -0.25F, -0.15F};
constexpr render::Colour menace_flash{0.5F, 0, 0};
constexpr render::Colour sunlight{0.95F, 0.7F, 0.25F};

glm::vec3 point_on(const Actor& actor, glm::vec2 offset) {
  return actor.position() + glm::vec3(offset * glm::vec2(actor.facing, 1) * actor.scale, 0);
}

glm::vec3 ground_under(const Actor& actor) {
  return {actor.position().x, 0.04F, actor.position().z};
}

/// Fades to nothing as the actor is banished.
float presence(const Actor& actor) {
  return actor.opacity * (actor.clip == Clip::banish ? 1 - actor.progress : 1);
}

void draw_shadows(render::DrawList& list, const Actor& actor, render::Sprite outline) {
  const float width = physique_of(actor.figure).shadow * actor.scale;
  const float closeness = 1 / (1 + 0.3F * std::max(actor.anchor.y, 0.F));
  // One shadow serves for a knot of raiders. More would only blacken the ground.
  const float apartness = render::ramp(1.1F, 0.5F, glm::length(actor.elbowed));
  const float strength = closeness * presence(actor) * apartness;
  if (strength <= 0) {
    return;
  }
  list.behind.decal(GlowShape::disc, ground_under(actor), glm::vec2(width, 0.9F) * closeness,
                    {.cover = 0.75F * strength});
  outline.opacity = 0.66F * strength;
  list.shadows.shadow(outline, list.atmosphere.backlight.shadow_slant());
}

void draw_firelight(render::DrawList& list, const Actor& actor, glm::vec2 flame, float time) {
  const bool lantern = physique_of(actor.figure).hero;
  const glm::vec3 position = point_on(actor, flame);
  const render::Colour light =
      palette::ember * list.flicker(time, lantern ? 0 : actor.anchor.x * 0.2F) * presence(actor);
  if (lantern) {
    list.behind.billboard(GlowShape::halo, position, glm::vec2(2), {light * 0.17F});
  }
  list.in_front.billboard(GlowShape::halo, position, glm::vec2(0.6F), {light * 0.6F});
  list.lights.push_back(
      {position + glm::vec3(0, 0.4F, 0.7F), lantern ? 6.F : 4.5F, light * (lantern ? 3.6F : 1.3F)});
}

/// A ring closes on the attacker's feet as the blow nears, under a glint that swells.
void draw_warning(render::DrawList& list, const Actor& actor) {
  const Physique physique = physique_of(actor.figure);
  const float size = actor.scale * (physique.boss ? 2.F : 1.F);
  const render::Colour colour = palette::blood + palette::ember * actor.progress * 0.5F;
  list.behind.decal(GlowShape::ring, ground_under(actor),
                    glm::vec2(1, 1.3F) * (1.6F - 0.7F * actor.progress) * size,
                    {colour * 2.F * actor.progress});
  list.in_front.billboard(GlowShape::star, point_on(actor, {0.2F, physique.head}),
                          glm::vec2(0.35F + 0.45F * actor.progress), {colour * 4.F});
}

render::Colour flash_of(const Actor& actor, float flashing) {
  const float menace = actor.clip == Clip::windup ? actor.progress * actor.progress : 0;
  return (physique_of(actor.figure).hero ? wound_flash : hit_flash) * actor.flash * flashing +
         menace_flash * menace + sunlight * actor.scorch + stain_of(actor);
}

}  // namespace

void draw_figures(render::DrawList& list, std::span<const Actor> actors, const art::Atlas& atlas,
                  float time) {
  for (const Actor& actor : actors) {
    const art::Frame& frame = atlas.frame(actor.figure, actor.clip, actor.progress);
    const glm::vec2 stretch = glm::vec2(actor.facing, 1) * actor.scale;
    const render::Sprite sprite{.region = frame.region,
                                .anchor = actor.position(),
                                .low = frame.low * stretch,
                                .high = frame.high * stretch,
                                .flash = flash_of(actor, list.flashing),
                                .opacity = actor.opacity};
    draw_shadows(list, actor, sprite);
    draw_condition(list, actor, sprite, time);
    list.sprites.sprite(sprite);
    if (frame.flame) {
      draw_firelight(list, actor, *frame.flame, time);
    }
    if (actor.clip == Clip::windup) {
      draw_warning(list, actor);
    }
  }
}

}  // namespace cataclysm::scene
