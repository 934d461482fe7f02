#include "scene/ward_ring.hpp"

#include <algorithm>
#include <cmath>

#include "render/motion.hpp"
#include "scene/palette.hpp"
#include "scene/runes.hpp"
#include "scene/tower.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {
namespace {

using render::full_turn;
using render::Ink;

/// The ring is half bright when the ward is worth this share of a whole tower.
constexpr float half_bright_share = 0.15F;
constexpr float flare_seconds = 0.45F;
constexpr float ring_height = 3.9F;
constexpr float ring_gap = 0.9F;
constexpr int rune_count = 30;
constexpr float tier_height = 1.7F;
constexpr float faintest_tier = 0.02F;
/// Each ring takes this share of the brightness from all, so that together they do not glare.
constexpr float tier_dimming = 0.12F;

float brightness_of(const Game& game) {
  const float ward = view::to_float(game.state().tower.ward);
  if (ward <= 0 || game.state().phase == Phase::over) {
    return 0;
  }
  return ward / (ward + half_bright_share * view::to_float(game.max().tower));
}

/// Ward has no ceiling, so each doubling of a great one raises another ring, up to a few.
float tiers_of(const Game& game) {
  constexpr float most_tiers = 3;
  constexpr float first_tier_share = 0.3F;
  if (!game.campaign() || brightness_of(game) <= 0) {
    return 0;
  }
  const float share = view::to_float(game.state().tower.ward) / view::to_float(game.max().tower);
  return std::clamp(std::log2(share / first_tier_share), 0.F, most_tiers);
}

/// Pylons change the ward all the time, so in Campaign it flares by how much it has changed.
float flare_of(const Game& game, Points before) {
  constexpr float full_flare_share = 0.3F;
  const float now = view::to_float(game.state().tower.ward);
  const float change = std::abs(now - view::to_float(before));
  if (change == 0) {
    return 0;
  }
  return game.campaign() ? std::min(std::sqrt(change / (now + change) / full_flare_share), 1.F) : 1;
}

void draw_ring(render::DrawList& list, glm::vec3 centre, float radius, float power, float time) {
  // It darkens what is behind it, or a weak ring would be lost against the sky by day.
  const float presence = std::min(power * 2, 1.F);
  // It dips toward the viewer, who would otherwise see it edge on.
  const glm::vec3 across = glm::vec3(1, 0.1F + 0.03F * std::sin(time * 0.5F), 0) * radius;
  const glm::vec3 toward = glm::vec3(0, -0.11F, 1) * radius;
  const glm::vec3 half_band(0, 0.3F, 0);

  list.behind.belt(centre, across, toward, 0.7F, Ink{palette::arcane * 0.16F, 0.55F} * presence);
  for (const glm::vec3& edge : {centre - half_band, centre + half_band}) {
    list.behind.arc(edge, across, toward, full_turn, 0.06F,
                    {palette::arcane * 3.F * power, presence});
  }
  for (int rune = 0; rune < rune_count; ++rune) {
    const float angle = full_turn * static_cast<float>(rune) / rune_count - time * 0.25F;
    const glm::vec3 place = centre + across * std::cos(angle) + toward * std::sin(angle);
    const glm::vec3 tangent = (across * std::sin(angle) - toward * std::cos(angle)) / radius;
    const float shimmer = 1 + 0.4F * std::sin(angle * 2 + time * 2);
    draw_rune(list.behind, rune, place, tangent * 0.12F, half_band * 0.58F,
              {(palette::arcane * 2.4F + palette::pale_arcane * 0.5F) * power * shimmer});
  }
}

}  // namespace

WardRing::WardRing(const Game& game)
    : brightness_(brightness_of(game)), tiers_(tiers_of(game)), ward_(game.state().tower.ward) {}

void WardRing::update(const Game& game, float seconds) {
  brightness_ += (brightness_of(game) - brightness_) * render::catch_up(4, seconds);
  tiers_ += (tiers_of(game) - tiers_) * render::catch_up(4, seconds);
  flare_ = std::max(flare_ - seconds / flare_seconds, flare_of(game, ward_));
  ward_ = game.state().tower.ward;
}

void WardRing::draw(render::DrawList& list, const Rules& rules, float time) const {
  const float power =
      brightness_ * (1 - tier_dimming * tiers_) + flare_ * flare_ * 0.6F * list.flashing;
  const float radius = view::to_float(rules.field.tower_radius) + ring_gap;
  const glm::vec3 centre = tower_foot(rules) + glm::vec3(0, ring_height, 0);
  draw_ring(list, centre, radius, power, time);
  for (int tier = 0; static_cast<float>(tier) + faintest_tier < tiers_; ++tier) {
    const auto below = static_cast<float>(tier);
    const float risen = std::min(tiers_ - below, 1.F);
    draw_ring(list, centre + glm::vec3(0, tier_height * (below + 1), 0),
              radius * (0.92F - 0.07F * below), power * risen, tier % 2 == 0 ? -time : time);
  }
  const glm::vec3 front = glm::vec3(0, -0.11F, 1) * radius * 1.1F;
  list.lights.push_back({centre + front, 5.5F, palette::arcane * 0.8F * power});
}

}  // namespace cataclysm::scene
