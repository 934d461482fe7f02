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

float brightness_of(const Game& game) {
  const float ward = view::to_float(game.state().tower.ward);
  if (ward <= 0 || game.state().phase == Phase::over) {
    return 0;
  }
  return ward / (ward + half_bright_share * view::to_float(game.rules().max.tower));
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
  const float power = brightness_ + flare_ * flare_ * 0.6F * list.flashing;
  // It darkens what is behind it, or a weak ring would be lost against the sky by day.
  const float presence = std::min(power * 2, 1.F);
  const float radius = view::to_float(rules.field.tower_radius) + ring_gap;
  const glm::vec3 centre = tower_foot(rules) + glm::vec3(0, ring_height, 0);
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
  list.lights.push_back({centre + toward * 1.1F, 5.5F, palette::arcane * 0.8F * power});
}

}  // namespace cataclysm::scene
