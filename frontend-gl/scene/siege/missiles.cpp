#include "scene/siege/missiles.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"
#include "scene/siege/stance.hpp"
#include "scene/siege/strokes.hpp"

namespace cataclysm::scene {
namespace {

using render::Colour;
using render::GlowShape;
using view::to_float;

constexpr float low_lane = 0.42F;
constexpr float high_lane = 2.9F;
/// A hex has left its thrower's hand for its lane after this far.
constexpr float settling_distance = 1.2F;
constexpr Colour low_colour = render::rgb(0x88ff40);
constexpr Colour high_colour = render::rgb(0xff48d8);

/// The share of a tick by which the frame trails the game.
float lag_of(const view::GameView& view) {
  return view.game.awaits() == Awaits::time ? 1 - view.blend : 0;
}

glm::vec3 goal_of(const Shot& shot, const view::GameView& view,
                  std::span<const glm::vec3> offsets) {
  const std::optional<std::size_t> row = view.game.state().raiders.row_of(shot.target);
  if (!row) {
    return {view::to_vec(shot.to), 0};
  }
  return glm::vec3(view.raider_centre(*row), 0) +
         (*row < offsets.size() ? offsets[*row] : glm::vec3());
}

void draw_trail(render::DrawList& list, const Flight& flight, float progress, Weapon weapon,
                Colour glow) {
  constexpr int links = 8;
  const bool heavy = weapon == Weapon::ball || weapon == Weapon::shell;
  const float length = std::max(glm::distance(flight.from, flight.to) + flight.rise, 1.F);
  const float step = std::min((weapon == Weapon::shell ? 5.F : 3.4F) / length, progress) / links;
  for (int link = 0; link < links; ++link) {
    const float behind = progress - step * static_cast<float>(link);
    const float left = 1 - static_cast<float>(link) / links;
    list.behind.streak(GlowShape::band, flight.at(behind), flight.at(behind - step),
                       (heavy ? 0.24F : 0.1F) * (0.3F + 0.7F * left),
                       {glow * 1.1F * left * left, 0.3F * left});
  }
}

void draw_shot(render::DrawList& list, const Shot& shot, const SentryModel& model,
               const Flight& flight, float progress) {
  const glm::vec3 head = flight.at(progress);
  const glm::vec3 heading = flight.heading(progress);
  const Colour glow = shot.critical ? palette::gold * 2.F : model.glow;
  const glm::vec3 angles(0, std::atan2(-heading.z, heading.x),
                         std::atan2(heading.y, std::hypot(heading.x, heading.z)));
  list.pose(model.missile.model, render::Pose{.position = head, .angles = angles}.matrix(),
            {.fill = Colour(1)});
  // The trail starts behind the missile, which it would otherwise wash out.
  const float tail = 0.35F / std::max(glm::distance(flight.from, flight.to) + flight.rise, 1.F);
  draw_trail(list, flight, std::max(progress - tail, 0.F), model.weapon, glow);
  if (shot.critical || model.missile.model.triangle_count() == 0) {
    list.in_front.billboard(GlowShape::star, head, glm::vec2(0.8F), {glow * 2.F});
  }
}

void draw_hex(render::DrawList& list, glm::vec3 at, bool high, float time) {
  const Colour colour = (high ? high_colour : low_colour) * list.flicker(time, at.x);
  const glm::vec3 back(std::copysign(1.F, at.x), 0, 0);
  list.in_front.billboard(GlowShape::halo, at, glm::vec2(1.7F), {colour * 0.1F, 0.9F});
  list.in_front.streak(GlowShape::flame, at - back * 0.45F, at + back * 1.4F, 0.3F,
                       {colour * 1.1F, 0.9F});
  if (high) {
    // It has wings, and its shadow is far below it.
    const float beat = 0.45F + 0.2F * std::sin(time * 16);
    for (const float side : both_sides) {
      const glm::vec3 tip = at + back * 0.55F + glm::vec3(0, side * beat, 0);
      list.in_front.streak(GlowShape::flame, at, tip * 1.4F - at * 0.4F, 0.17F, {colour * 1.5F, 1});
    }
    list.behind.decal(GlowShape::disc, {at.x, 0.05F, 0}, {0.6F, 0.6F}, {.cover = 0.6F});
  } else {
    // It ploughs up spines.
    for (const float behind : {0.3F, 0.8F, 1.3F, 1.8F}) {
      const glm::vec3 root = glm::vec3(at.x, 0, 0) + back * behind;
      list.in_front.streak(GlowShape::flame, root,
                           root + back * 0.3F + glm::vec3(0, 1.15F - behind * 0.4F, 0), 0.15F,
                           {colour * 1.2F, 1});
    }
    list.behind.decal(GlowShape::halo, {at.x, 0.05F, 0}, {2, 1.6F}, {colour * 0.9F});
  }
  list.in_front.billboard(GlowShape::shard, at, {0.34F, 0.3F}, {.cover = 1});
  list.in_front.billboard(GlowShape::shard, at, {0.08F, 0.17F}, {colour * 4.F + 1.F});
}

}  // namespace

void draw_shots(render::DrawList& list, const view::GameView& view,
                std::span<const glm::vec3> offsets) {
  if (view.game.awaits() != Awaits::time) {
    return;
  }
  for (const Shot& shot : view.game.state().campaign.shots) {
    if (const std::optional<Stance> stance = stance_of(view.game, shot.plinth)) {
      const float left = to_float(shot.left) + to_float(one_tick) * lag_of(view);
      draw_shot(list, shot, *stance->model, stance->flight_to(goal_of(shot, view, offsets)),
                render::ramp(to_float(shot.flight), 0, left));
    }
  }
}

glm::vec3 hex_position(const view::GameView& view, std::size_t index) {
  const State& state = view.game.state();
  const Hex& hex = state.hexes[index];
  const float step = to_float(each_tick(view.game.rules().of(hex.kind).hex->speed));
  const float x = to_float(hex.x) + std::copysign(step, to_float(hex.x)) * lag_of(view);
  float y = hex.high ? high_lane : low_lane;
  if (const std::optional<std::size_t> row = state.raiders.row_of(hex.thrower)) {
    const glm::vec2 hand = view.raider_centre(*row);
    y = glm::mix(hand.y, y,
                 render::ease_out(render::ramp(0, settling_distance, std::abs(x - hand.x))));
  }
  return {x, y, 0};
}

void draw_hexes(render::DrawList& list, const view::GameView& view, float time) {
  const auto& hexes = view.game.state().hexes;
  for (std::size_t index = 0; index < hexes.size() && view.game.awaits() == Awaits::time; ++index) {
    draw_hex(list, hex_position(view, index), hexes[index].high, time);
  }
}

}  // namespace cataclysm::scene
