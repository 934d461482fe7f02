#include "scene/ward_reach.hpp"

#include <cmath>
#include <cstddef>

#include "render/motion.hpp"
#include "scene/palette.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {
namespace {

using render::full_turn;
using render::GlowShape;

constexpr float idle_strength = 0.45F;
constexpr float fade_rate = 9;
constexpr float faintest = 0.01F;

float range_of(const Rules& rules) {
  return view::to_float(rules.spells.moon_ward.range);
}

float strength_of(const Game& game) {
  const State& state = game.state();
  if (state.phase != Phase::raid || state.magic.chosen != Spell::moon_ward) {
    return 0;
  }
  for (std::size_t row = 0; row < state.raiders.size(); ++row) {
    if (std::abs(view::to_float(state.raiders.x[row])) <= range_of(game.rules())) {
      return game.cast_refusal(Spell::moon_ward) ? idle_strength : 1;
    }
  }
  return idle_strength;
}

/// The spell's own sign, as its icon has it.
void draw_crescent(render::GlowLayer& layer, glm::vec3 centre, float strength) {
  layer.billboard(GlowShape::halo, centre, glm::vec2(1.1F),
                  render::Ink{palette::arcane * 0.5F, 0.7F} * strength);
  layer.billboard(GlowShape::crescent, centre, glm::vec2(0.42F),
                  {palette::pale_arcane * 2.2F * strength});
}

}  // namespace

WardReach::WardReach(const Game& game) : strength_(strength_of(game)) {}

void WardReach::update(const Game& game, float seconds) {
  strength_ += (strength_of(game) - strength_) * render::catch_up(fade_rate, seconds);
}

void WardReach::draw(render::DrawList& list, const Rules& rules, float time) const {
  if (strength_ < faintest) {
    return;
  }
  const float range = range_of(rules);
  const render::Colour glow = palette::arcane * strength_;
  const glm::vec3 across(range, 0, 0);
  const glm::vec3 up(0, range, 0);
  list.behind.arc({}, across, up, full_turn / 2, 0.07F, {glow * 1.3F});
  list.behind.arc({}, across * 0.96F, up * 0.96F, full_turn / 2, 0.4F, {glow * 0.16F});
  list.behind.arc({0, 0.1F, 0}, across, {0, 0, range * 0.3F}, full_turn, 0.07F, {glow * 1.3F});
  for (const float side : {-1.F, 1.F}) {
    list.behind.decal(GlowShape::halo, across * side, {0.8F, 1.8F}, {glow * 1.5F});
    // They ride above the heads of those who cross the line.
    const float angle = 0.62F + 0.02F * std::sin(time * 2);
    draw_crescent(list.behind, across * side * std::cos(angle) + up * std::sin(angle), strength_);
  }
}

}  // namespace cataclysm::scene
