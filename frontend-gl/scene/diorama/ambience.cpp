#include "scene/diorama/ambience.hpp"

#include <array>
#include <cmath>
#include <cstddef>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"
#include "scene/diorama/framing.hpp"
#include "scene/fire.hpp"
#include "scene/palette.hpp"
#include "scene/siege/strokes.hpp"

namespace cataclysm::scene::diorama {
namespace {

using render::Dice;
using render::GlowShape;

/// The fog halves a thing's colour for each so many units that it lies below the floor.
constexpr float fog_halving_depth = 7;
/// Shadows fall this far beyond the open tiles.
constexpr float shadow_margin = 5;

void place(render::DrawList& list, FloorMesh mesh, const render::Instance& instance = {}) {
  list.place(static_cast<std::size_t>(mesh), instance);
}

void set_light(render::DrawList& list, const Plan& plan, float time) {
  // The fog is reckoned by depth from the eye, so it must be thicker for an eye that is close.
  constexpr float haze = 1e-4F;
  const float distance = glm::distance(list.camera.eye, list.camera.target);
  const Mood mood = style_of(plan.number).mood();
  render::Atmosphere& light = list.atmosphere;
  light = mood.atmosphere(abyss, time);
  light.air.low_elevation = -0.9F;
  light.air.high_elevation = -0.45F;
  light.fog = {.density = haze, .top = -1, .thickening = 1 / (haze * distance * fog_halving_depth)};
  light.key.direction = {-0.45F, 0.25F, 0.85F};
  light.backlight.direction = {0.5F, 0.72F, -0.48F};
  light.recession = 0;
  // Lights are baked into the stone, where a throb would show.
  light.throb_depth = 0.12F;
  list.grade = mood.grade();
  list.grade.vignette += 0.2F * list.clearing.depth;

  const render::Area area = area_of(plan.open);
  list.still_shadows = {area.low - shadow_margin, area.high + shadow_margin};
}

void draw_lamp(render::DrawList& list, const Lamp& lamp, float time) {
  const float left = list.clearing.share_left(lamp.position);
  const float size = render::ramp(0.5F, 1, left);
  const glm::vec3 place = lamp.position * glm::vec3(1, left, 1);
  if (size <= 0) {
    return;
  }
  if (lamp.flame > 0) {
    draw_fire(list, place, lamp.flame * size, time + place.x * 0.37F + place.z * 0.61F);
  } else {
    list.behind.billboard(GlowShape::halo, place, glm::vec2(lamp.reach * 0.45F),
                          {lamp.colour * 0.3F * size});
  }
}

void draw_cobweb(render::DrawList& list, const Cobweb& web) {
  constexpr float half_width = 0.028F;
  const render::Ink silk = render::Ink{palette::pale_arcane * 0.55F, 0.6F} *
                           render::ramp(0.8F, 1, list.clearing.share_left(web.corner));
  const std::array<glm::vec3, 4> spokes{{{web.across * 0.95F, 0, 0},
                                         {web.across * 0.75F, -0.5F, 0.1F},
                                         {web.across * 0.35F, -0.75F, 0.25F},
                                         {0, -0.85F, 0.45F}}};
  for (std::size_t index = 0; index < spokes.size(); ++index) {
    list.behind.streak(GlowShape::band, web.corner, web.corner + spokes[index], half_width, silk);
    for (const float share : {0.35F, 0.6F, 0.85F}) {
      if (index > 0) {
        list.behind.streak(GlowShape::band, web.corner + spokes[index - 1] * share,
                           web.corner + spokes[index] * share, half_width, silk);
      }
    }
  }
}

/// Daylight falls down the ladder, and motes climb in it.
void draw_beacon(render::DrawList& list, Tile ladder, float time) {
  constexpr int motes = 12;
  constexpr float height = ladder_height * 2.4F;
  const glm::vec3 foot = middle_of(ladder);
  // Close up it would dazzle.
  const render::Colour light = palette::gold * (1 - 0.8F * list.clearing.depth);
  const float swell = 1 + 0.12F * std::sin(time * 2);
  list.behind.decal(GlowShape::halo, foot, glm::vec2(2.4F), {light * 0.3F});
  list.behind.decal(GlowShape::ring, foot, glm::vec2(0.95F), {light * 2.F * swell});
  draw_shaft(list.behind, foot, {1.7F, height}, {light * 0.3F * swell});
  list.behind.billboard(GlowShape::halo, foot + glm::vec3(0, ladder_height, -0.6F), glm::vec2(2.2F),
                        {light * 0.5F});
  for (int index = 0; index < motes; ++index) {
    Dice dice(index);
    const float age = glm::fract(dice.unit() + time * dice.between(0.12F, 0.22F));
    list.in_front.billboard(
        GlowShape::star, foot + dice.spread({0.8F, 0, 0.5F}) + glm::vec3(0, age * height * 0.6F, 0),
        glm::vec2(dice.between(0.2F, 0.4F)), {light * 3.F * std::sin(age * render::full_turn / 2)});
  }
}

void draw_motes(render::DrawList& list, const Plan& plan, float time) {
  constexpr int count = 110;
  constexpr float ceiling = 4.5F;
  const render::Area area = area_of(plan.open);
  const render::Colour cold = style_of(plan.number).glow;
  for (int index = 0; index < count; ++index) {
    Dice dice = plan.dice(Lot::air, index);
    const float phase = dice.unit();
    const float age = glm::fract(phase + time * dice.between(0.02F, 0.05F));
    const glm::vec3 place{
        dice.between(area.low.x - 4, area.high.x + 4) + std::sin(time * 0.4F + phase * 40),
        age * ceiling, dice.between(area.low.y, area.high.y)};
    const float radius = dice.between(0.1F, 0.2F) * (1 - 0.45F * list.clearing.depth);
    list.behind.billboard(
        GlowShape::halo, place, glm::vec2(radius),
        {(index % 3 == 0 ? palette::ember : cold) * 2.2F * std::sin(age * render::full_turn / 2)});
  }
}

/// Stones that fell from the slab, and hang below it still.
void draw_debris(render::DrawList& list, const Plan& plan, float time) {
  constexpr int count = 60;
  constexpr float overhang = 12;
  const render::Area area = area_of(plan.open);
  for (int index = 0; index < count; ++index) {
    Dice dice = plan.dice(Lot::air, index, 1);
    const float phase = dice.between(0, render::full_turn);
    const glm::vec3 place_at{dice.between(area.low.x - overhang, area.high.x + overhang),
                             dice.between(-11, -3) + 0.35F * std::sin(time * 0.5F + phase),
                             dice.between(area.low.y - 4, area.high.y)};
    const render::Pose pose{
        place_at, glm::vec3(dice.between(0.4F, 1.2F)),
        dice.spread(glm::vec3(0.7F)) + glm::vec3(0, phase + time * dice.spread(0.12F), 0)};
    place(list, FloorMesh::loose_block, {pose.matrix(), style_of(plan.number).wall});
  }
}

}  // namespace

void draw_ambience(render::DrawList& list, const Plan& plan, const Dressing& dressing, float time) {
  set_light(list, plan, time);
  for (const FloorMesh mesh : {FloorMesh::walls, FloorMesh::paving, FloorMesh::slab,
                               FloorMesh::ladder, FloorMesh::shell}) {
    place(list, mesh);
  }
  draw_debris(list, plan, time);
  for (const Cobweb& web : dressing.cobwebs) {
    draw_cobweb(list, web);
  }
  for (const Lamp& lamp : dressing.lamps) {
    draw_lamp(list, lamp, time);
  }
  draw_beacon(list, plan.ladder, time);
  draw_motes(list, plan, time);
}

void draw_trapdoor(render::DrawList& list, Tile tile, float openness) {
  constexpr float widest_angle = 1.9F;
  static const render::Model trapdoor = trapdoor_model();
  const glm::vec3 hinge = middle_of(tile) + glm::vec3(0, 0.08F, -trapdoor_side / 2);
  list.pose(trapdoor,
            render::Pose{.position = hinge, .angles = {-widest_angle * openness, 0, 0}}.matrix());
  if (openness > 0) {
    list.behind.decal(GlowShape::halo, middle_of(tile), glm::vec2(1.8F),
                      {palette::arcane * openness});
  }
}

}  // namespace cataclysm::scene::diorama
