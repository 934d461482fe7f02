#include "scene/siege/boss_warnings.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"
#include "scene/siege/part.hpp"
#include "scene/siege/strokes.hpp"
#include "scene/tower.hpp"

namespace cataclysm::scene {
namespace {

using render::Colour;
using render::Dice;
using render::full_turn;
using render::GlowShape;
using render::Ink;
using view::to_float;

constexpr glm::vec3 upright(0, 1, 0);
/// What to do is always shown in this colour, whatever the boss.
constexpr Ink advice{palette::cream * 1.6F, 1};
constexpr float dial_radius = 0.75F;
constexpr float over_hero = 3.7F;

/// Three arrowheads that light up in turn.
void draw_way(render::DrawList& list, glm::vec3 from, glm::vec3 heading, float time) {
  for (const float place : {0.F, 1.F, 2.F}) {
    const float wave = 0.75F + 0.25F * std::sin(time * 10 - place * 1.6F) * list.flashing;
    draw_chevron(list.in_front, from + heading * place * 0.55F, heading * 0.19F, advice * wave);
  }
}

void draw_timer(render::DrawList& list, glm::vec3 centre, const Warning& warning) {
  list.in_front.billboard(GlowShape::disc, centre, glm::vec2(dial_radius * 1.6F), {.cover = 1});
  draw_dial(list.in_front, centre, dial_radius, 1 - warning.progress, colour_of(warning.mechanic));
}

/// It splits the road from the boss to `front`, where the shock is.
void draw_fissure(render::DrawList& list, float from, float front, int seed, float time) {
  const Colour fire = colour_of(Mechanic::quake);
  const float ahead = std::copysign(1.F, front - from);
  const auto steps = static_cast<int>(std::abs(front - from));
  glm::vec3 last(from, 0.08F, 0.3F);
  for (int step = 1; step <= steps + 1; ++step) {
    const float x = step > steps ? front : from + ahead * static_cast<float>(step);
    const glm::vec3 next(x, 0.08F, 0.3F + Dice(seed, step).spread(1));
    draw_line(list.behind, last, next, 0.11F, {fire * 2.5F, 1});
    last = next;
  }
  for (int slab = 0; slab < 4; ++slab) {
    const auto behind = static_cast<float>(slab);
    draw_upthrust(list, front - ahead * (0.7F + behind * 0.75F),
                  (1.75F - behind * 0.36F) * (1 + 0.08F * std::sin(time * 30 + behind * 2)), slab);
  }
  for (const float behind : {0.F, 0.35F}) {
    const glm::vec3 foot(front - ahead * (0.9F + behind), 0, 0);
    const glm::vec3 reach(ahead * 0.9F, 0, 0);
    list.in_front.arc(foot, reach, upright * (1.7F - behind), full_turn / 5, 0.34F,
                      {fire * 0.4F, 0.8F});
    list.in_front.arc(foot, reach, upright * (1.7F - behind), full_turn / 5, 0.12F,
                      {fire * 2.F + 1.F, 1});
  }
  list.lights.push_back({{front, 1, 1.5F}, 4, fire * 1.5F});
}

// The shock reaches the hero just as the attack lands, wherever he stands.
void draw_quake(render::DrawList& list, const Warning& warning, float time) {
  constexpr float least_run = 2;
  const glm::vec3 middle(list.camera.eye.x, 0.1F, 0);
  const glm::vec3 reach(list.camera.half_width_at(0) + 1, 0, 0);
  draw_line(list.behind, middle - reach, middle + reach, 0.2F,
            {palette::cinder * (0.5F + 1.5F * warning.progress), 1});
  const float run =
      std::max(std::abs(warning.hero.x - warning.mark.x), least_run) * warning.progress;
  for (const float side : both_sides) {
    draw_fissure(list, warning.mark.x, warning.mark.x + side * run, static_cast<int>(side), time);
  }
  const glm::vec3 dial(warning.hero.x, over_hero + warning.hero.y, 0);
  draw_timer(list, dial, warning);
  draw_chevron(list.in_front, dial, upright * 0.2F, advice);
  if (warning.time_to_jump) {
    draw_way(list, dial + upright * 1.25F, upright, time);
  }
}

void draw_falling_rock(render::DrawList& list, const Warning& warning, float time) {
  static const Part rock = [] {
    Part part{maps::clump(5, stuff::glowing(palette::cinder * 0.3F, 1.2F), palette::charcoal)};
    part.model.mottle(0.8F);
    part.outline();
    return part;
  }();
  const glm::vec3 skyward(std::copysign(0.45F, warning.boss.x - warning.mark.x), 1, 0);
  const glm::vec3 at =
      warning.mark + upright * 0.6F + skyward * 13.F * (1 - warning.progress * warning.progress);
  const glm::vec3 behind = at - glm::vec3(0, 0, 2);
  list.pose(rock.model, render::Pose{at, glm::vec3(1.15F), {time, time * 2, 0}}.matrix(),
            {.fill = Colour(0.3F)});
  list.behind.billboard(GlowShape::halo, behind, glm::vec2(3.5F), {palette::cinder * 0.7F});
  for (const float offset : {-0.6F, 0.6F, 0.F}) {
    const glm::vec3 root = behind + glm::vec3(offset, 0, 0) - skyward * 1.2F;
    list.behind.streak(GlowShape::flame, root,
                       root + skyward * (7 - std::abs(offset) * 4) * list.flicker(time, offset),
                       1.05F, {offset == 0 ? palette::ember * 1.6F : palette::cinder * 1.2F, 0.8F});
  }
  list.lights.push_back({behind, 9, palette::ember * 3.F});
}

void draw_meteor(render::DrawList& list, const Warning& warning, float time) {
  const Colour danger = colour_of(Mechanic::meteor);
  const glm::vec3 floor = warning.mark + upright * 0.08F;
  const glm::vec2 radii(warning.radius, std::min(warning.radius, 2.6F));
  list.behind.decal(GlowShape::disc, floor, radii * 1.3F, {danger * 0.35F, 0.8F});
  list.behind.decal(GlowShape::disc, floor, radii * 1.2F * warning.progress,
                    {palette::ember * 1.1F});
  draw_ground_ring(list.behind, warning.mark, warning.radius, 0.14F, {danger * 3.F, 1});
  draw_shaft(list.behind, warning.mark, {warning.radius * 1.7F, 6}, {danger * 0.3F});
  const bool in_danger = std::abs(warning.hero.x - warning.mark.x) <= warning.radius;
  for (const float side : both_sides) {
    const glm::vec3 outward(side, 0, 0);
    const glm::vec3 edge = warning.mark + outward * warning.radius;
    draw_shaft(list.in_front, edge, {0.14F, 4.5F}, {danger * 3.F, 1});
    if (in_danger) {
      draw_way(list, edge + outward * 0.6F + upright * 1.2F, outward, time);
    }
  }
  draw_falling_rock(list, warning, time);
  const glm::vec3 dial = warning.mark + upright * over_hero;
  draw_timer(list, dial, warning);
  for (const float side : both_sides) {
    draw_chevron(list.in_front, dial + glm::vec3(side * 0.27F, 0, 0), {side * 0.12F, 0, 0}, advice);
  }
}

/// A gem before the eye for each hit that is needed, which bursts when it comes.
void draw_seals(render::DrawList& list, const Warning& warning, float radius) {
  constexpr int most = 12;
  const int seals = std::min(warning.hits_needed, most);
  const int broken = warning.hits * seals / warning.hits_needed;
  for (int seal = 0; seal < seals; ++seal) {
    const float angle =
        full_turn * (0.25F + (static_cast<float>(seal) + 0.5F) / static_cast<float>(seals));
    const glm::vec3 at = warning.boss + spoke(angle, radius);
    if (seal >= broken) {
      draw_chevron(list.in_front, warning.boss + spoke(angle, radius + 0.95F), spoke(angle, -0.19F),
                   advice);
      list.in_front.billboard(GlowShape::shard, at, glm::vec2(0.62F), {.cover = 1});
      list.in_front.billboard(GlowShape::shard, at, glm::vec2(0.44F), advice);
    } else {
      draw_jag(list.in_front, at, warning.boss, 0.22F, 0.2F, Dice(seal), {.cover = 1});
      draw_jag(list.in_front, at, warning.boss, 0.22F, 0.08F, Dice(seal), {palette::gold * 3.F});
    }
  }
}

void draw_gaze(render::DrawList& list, const Warning& warning, float time) {
  constexpr float ring_radius = 2.5F;
  constexpr int motes = 14;
  const Colour stare = colour_of(Mechanic::gaze);
  const float width = 0.12F + 0.55F * warning.progress;
  // Each hit knocks another gap in the beam, and shakes what is left.
  const int lengths = 1 + std::min(warning.hits, 6) * 3;
  const float harm = static_cast<float>(warning.hits) / static_cast<float>(warning.hits_needed);
  for (int length = 0; length < lengths; ++length) {
    Dice dice(length, lengths);
    const auto along = [&](float share) {
      return glm::mix(warning.boss, warning.tower,
                      (static_cast<float>(length) + share) / static_cast<float>(lengths)) +
             upright * dice.spread(harm * 0.35F);
    };
    const glm::vec3 from = along(0);
    const glm::vec3 to = along(1 - harm * 0.4F);
    list.behind.streak(GlowShape::band, from, to, width * 1.6F, {stare * 0.9F, 0.7F});
    list.behind.streak(GlowShape::band, from, to, width * 0.35F, {stare * 2.F + 0.7F});
  }
  for (int mote = 0; mote < motes; ++mote) {
    Dice dice(mote);
    const float left = 1 - glm::fract(time * 1.3F + dice.unit());
    const glm::vec3 reach = spoke(dice.between(0, full_turn), 3.2F * left);
    list.behind.streak(GlowShape::shard, warning.tower + reach * 0.8F, warning.tower + reach, 0.07F,
                       {stare * 3.F * (1 - left)});
  }
  list.behind.billboard(GlowShape::star, warning.tower, glm::vec2(1 + width * 3), {stare * 3.F},
                        time);
  list.behind.billboard(GlowShape::ring, warning.tower, glm::vec2(2.8F - 2 * warning.progress),
                        {stare * 1.4F});
  list.lights.push_back({warning.tower + glm::vec3(0, 0, 1.5F), 6, stare * 4.F * warning.progress});
  draw_dial(list.in_front, warning.boss, ring_radius, 1 - warning.progress, stare);
  draw_seals(list, warning, ring_radius);
}

// The sun hangs over the shelter, and is covered just as the attack lands.
void draw_eclipse(render::DrawList& list, const Warning& warning, float time) {
  constexpr float sun_radius = 1.5F;
  const glm::vec3 sun = warning.mark + upright * 8.6F;
  const Colour light = palette::gold;
  draw_shaft(list.behind, warning.mark, {warning.radius * 1.6F, 14}, {light * 0.5F});
  list.behind.decal(GlowShape::disc, warning.mark + upright * 0.08F,
                    glm::vec2(warning.radius * 1.25F), {light * 0.9F});
  draw_ground_ring(list.behind, warning.mark, warning.radius, 0.13F, {light * 3.F, 1});
  for (const float side : both_sides) {
    draw_shaft(list.in_front, warning.mark + glm::vec3(side * warning.radius, 0, 0), {0.1F, 6},
               {light * 2.F});
  }
  list.lights.push_back({warning.mark + glm::vec3(0, 2, 1), warning.radius + 4, light * 4.F});

  const glm::vec3 moon = sun + glm::vec3(1.5F, 0.5F, 0) * (1 - warning.progress);
  list.in_front.billboard(GlowShape::halo, sun, glm::vec2(sun_radius * 3), {light * 0.8F});
  list.in_front.billboard(GlowShape::disc, sun, glm::vec2(sun_radius * 1.1F), {light * 4.F, 1});
  // Laid on several times, a soft disc gains a hard edge.
  for (int coat = 0; coat < 5; ++coat) {
    list.in_front.billboard(GlowShape::disc, moon, glm::vec2(sun_radius), {.cover = 1});
  }
  draw_dial(list.in_front, sun, sun_radius * 1.15F, 1 - warning.progress,
            colour_of(Mechanic::eclipse));

  const float offset = warning.mark.x - warning.hero.x;
  if (std::abs(offset) > warning.radius) {
    const glm::vec3 heading(std::copysign(1.F, offset), 0, 0);
    draw_way(list, warning.hero + heading * 1.2F + upright * 1.2F, heading, time);
  }
}

}  // namespace

std::optional<Warning> warning_in(const view::GameView& view) {
  const State& state = view.game.state();
  const BossFight& fight = state.campaign.boss;
  const std::optional<std::size_t> row = state.raiders.row_of(fight.id);
  if (state.phase != Phase::raid || fight.warning == Duration{} || !row) {
    return std::nullopt;
  }
  const Rules& rules = view.game.rules();
  const CampaignRules::Boss& boss = view.game.campaign()->boss();
  const float left = to_float(fight.warning) + to_float(one_tick) * (1 - view.blend);
  // A little short of a whole jump, to be safe.
  const float airborne =
      1.7F * to_float(rules.wizard.jump_speed) / std::max(to_float(rules.wizard.gravity), 1.F);
  return Warning{.mechanic = boss.mechanic,
                 .boss = {view.raider_centre(*row), 0},
                 .hero = {view.wizard_feet(), 0},
                 .tower = gaze_target(rules),
                 .mark = {to_float(fight.mark), 0, 0},
                 .radius = to_float(boss.radius),
                 .progress = render::ramp(to_float(boss.warning), 0, left),
                 .time_to_jump = left < airborne,
                 .hits = fight.hits,
                 .hits_needed = std::max(boss.hits, 1)};
}

Colour colour_of(Mechanic mechanic) {
  constexpr EnumArray<Mechanic, Colour> colours{
      {palette::ember, palette::cinder, render::rgb(0xff3c8c), palette::arcane}};
  return colours[mechanic];
}

glm::vec3 gaze_target(const Rules& rules) {
  return tower_foot(rules) + glm::vec3(0, 6, to_float(rules.field.tower_radius));
}

void draw_warning(render::DrawList& list, const Warning& warning, float time) {
  constexpr EnumArray<Mechanic, void (*)(render::DrawList&, const Warning&, float)> drawings{
      {draw_quake, draw_meteor, draw_gaze, draw_eclipse}};
  drawings[warning.mechanic](list, warning, time);
}

// Two curtains hang close to the eye, in front of every mesh.
void draw_darkness(render::DrawList& list, float x, float radius, float depth) {
  constexpr float nearness = 0.22F;
  constexpr float beyond_sight = 300;
  const auto hung = [&](float across) {
    return glm::mix(list.camera.eye, glm::vec3(x + across, list.camera.target.y, 0), nearness);
  };
  for (const float side : both_sides) {
    list.behind.streak(GlowShape::band, hung(side * radius), hung(side * beyond_sight),
                       beyond_sight, Ink{palette::arcane * 0.004F, 0.92F} * depth);
  }
  list.atmosphere.on_sprites *= 1 - 0.45F * depth;
}

void draw_upthrust(render::DrawList& list, float x, float height, int seed) {
  static const Part slab = [] {
    Part part;
    part.model.turn({.profile = {{0.44F, -0.2F}, {0.36F, 0.2F}, {0.22F, 0.7F}, {0, 1}},
                     .sides = 4,
                     .roughness = 0.25F},
                    {}, {palette::charcoal.albedo, palette::cinder * 0.25F}, palette::stone);
    part.model.mottle(0.4F);
    part.outline();
    return part;
  }();
  Dice dice(seed);
  for (const float z : {-0.7F, 0.9F}) {
    const render::Pose pose{{x + dice.spread(0.25F), 0, z},
                            glm::vec3(height * dice.between(0.8F, 1.1F)),
                            {0, dice.spread(3), dice.spread(0.3F)}};
    list.pose(slab.model, pose.matrix(), {.fill = Colour(0.6F)});
  }
}

}  // namespace cataclysm::scene
