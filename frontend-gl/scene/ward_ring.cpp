#include "scene/ward_ring.hpp"

#include <algorithm>
#include <cmath>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/ground.hpp"
#include "scene/palette.hpp"
#include "scene/tower.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {
namespace {

using render::full_turn;
using render::GlowShape;
using render::Ink;

/// The ring is half bright when the ward is worth this share of a whole tower.
constexpr float half_bright_share = 0.15F;
constexpr float flare_seconds = 0.45F;
constexpr float ring_height = 3.9F;
constexpr float ring_gap = 1.25F;
constexpr int rune_count = 30;
constexpr int rune_seed = 40;

float brightness_of(const Game& game) {
  const float ward = view::to_float(game.state().tower.ward);
  if (ward <= 0 || game.state().phase == Phase::over) {
    return 0;
  }
  return ward / (ward + half_bright_share * view::to_float(game.rules().max.tower));
}

/// A stave with two twigs, in the box that `right` and `up` span about `centre`.
void draw_rune(render::GlowLayer& layer, int rune, glm::vec3 centre, glm::vec3 right, glm::vec3 up,
               Ink ink) {
  constexpr float stroke = 0.05F;
  render::Dice dice(rune_seed, rune);
  const glm::vec3 stave = centre - right * static_cast<float>(dice.whole(0, 1));
  layer.streak(GlowShape::band, stave - up, stave + up, stroke, ink);
  for (const float level : {dice.between(0.3F, 1), dice.between(-0.8F, 0.1F)}) {
    const glm::vec3 tip = centre + right + up * (level + (dice.chance(0.5F) ? 0.6F : -0.6F));
    layer.streak(GlowShape::band, stave + up * level, tip, stroke, ink);
  }
}

}  // namespace

WardRing::WardRing(const Game& game)
    : brightness_(brightness_of(game)), ward_(game.state().tower.ward) {}

void WardRing::update(const Game& game, float seconds) {
  brightness_ += (brightness_of(game) - brightness_) * render::catch_up(4, seconds);
  flare_ = game.state().tower.ward == ward_ ? std::max(flare_ - seconds / flare_seconds, 0.F) : 1;
  ward_ = game.state().tower.ward;
}

void WardRing::draw(render::DrawList& list, const Rules& rules, float time) const {
  const float power = brightness_ + flare_ * flare_ * 0.6F;
  const float radius = view::to_float(rules.field.tower_radius) + ring_gap;
  const glm::vec3 centre = tower_foot(rules) + glm::vec3(0, ring_height, 0);
  // It dips toward the viewer, who would otherwise see it edge on.
  const glm::vec3 across = glm::vec3(1, 0.1F + 0.03F * std::sin(time * 0.5F), 0) * radius;
  const glm::vec3 toward = glm::vec3(0, -0.11F, 1) * radius;
  const glm::vec3 half_band(0, 0.3F, 0);

  list.behind.arc(centre, across, toward, full_turn, 0.75F, {palette::arcane * 0.3F * power});
  for (const glm::vec3& edge : {centre - half_band, centre + half_band}) {
    list.behind.arc(edge, across, toward, full_turn, 0.06F, {palette::arcane * 3.F * power});
  }
  for (int rune = 0; rune < rune_count; ++rune) {
    const float angle = full_turn * static_cast<float>(rune) / rune_count - time * 0.25F;
    const glm::vec3 place = centre + across * std::cos(angle) + toward * std::sin(angle);
    const glm::vec3 tangent = (across * std::sin(angle) - toward * std::cos(angle)) / radius;
    const float shimmer = 1 + 0.4F * std::sin(angle * 2 + time * 2);
    draw_rune(list.behind, rune, place, tangent * 0.12F, half_band * 0.58F,
              {(palette::arcane + palette::pale_arcane) * 1.4F * power * shimmer});
  }
  list.lights.push_back({centre + toward * 1.1F, 5.5F, palette::arcane * 2.2F * power});
}

void draw_ward_range(render::DrawList& list, const Rules& rules, float strength, float time) {
  constexpr int dashes = 56;
  const float range = view::to_float(rules.spells.moon_ward.range);
  const auto rim = [&](float dash) {
    const float angle = full_turn * dash / dashes + time * 0.03F;
    return on_ground(range * std::cos(angle), 2.6F * std::sin(angle)) + glm::vec3(0, 0.08F, 0);
  };
  for (int dash = 0; dash < dashes; ++dash) {
    const auto start = static_cast<float>(dash);
    list.behind.streak(GlowShape::band, rim(start), rim(start + 0.55F), 0.05F,
                       {palette::arcane * 0.45F * strength});
  }
  for (const float x : {-range, range}) {
    list.behind.billboard(GlowShape::halo, {x, 0, 0}, {0.16F, 1.3F},
                          {palette::arcane * 0.9F * strength});
    list.behind.decal(GlowShape::halo, {x, 0.05F, 0}, {0.6F, 1.4F}, {palette::arcane * strength});
  }
}

}  // namespace cataclysm::scene
