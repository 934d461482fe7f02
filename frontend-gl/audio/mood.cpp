#include "audio/mood.hpp"

#include <algorithm>
#include <cstddef>

#include "cataclysm/ascent_figures.hpp"
#include "cataclysm/game.hpp"

#include "view/bout.hpp"

namespace cataclysm::audio {
namespace {

/// With this many raiders on the field, the bed is at its height.
constexpr float full_crowd = 8;
/// The ambience draws back while the player thinks.
constexpr float resting_calm = 0.7F;
constexpr std::size_t map_themes = index_of(Theme::interior);
/// Fights are many and short, so their music stays below a wave's.
constexpr float fight_level = 0.7F;
/// HP is low at this fraction of its maximum.
constexpr std::int32_t low_hp_divisor = 3;

float calm_in(Phase phase) {
  switch (phase) {
    case Phase::over:
      return 0.5F;
    case Phase::dusk:
    case Phase::lull:
    case Phase::shop:
      return resting_calm;
    default:
      return 1;
  }
}

/// A map that a rules file invents takes the theme of its act.
Theme theme_of(const CampaignRules::Map& map) {
  const std::size_t of_act = static_cast<std::size_t>(map.act - 1) % map_themes;
  return from_key<Theme>(map.name).value_or(static_cast<Theme>(of_act));
}

}  // namespace

Mood mood_of(const Game& game) {
  const State& state = game.state();
  Mood mood{.calm = calm_in(state.phase)};
  if (state.phase == Phase::raid) {
    const float crowd = std::min(static_cast<float>(state.raiders.size()) / full_crowd, 1.0F);
    const bool boss = state.campaign.boss.fate == BossFate::fighting;
    mood.raid = boss ? 1 : 0.7F + 0.3F * crowd;
    mood.boss = boss ? 1 : 0;
  }
  if (const std::optional<CampaignView> campaign = game.campaign()) {
    mood.theme = theme_of(campaign->map());
  }
  return mood;
}

Mood mood_inside(const Game& game, const view::Bout* bout) {
  Mood mood{.calm = calm_in(game.state().phase), .theme = Theme::interior};
  if (bout != nullptr && bout->climber_hp > 0) {
    const Vitals vitals = vitals_of(game.rules().ascent.value(), game.state().ascent.climber);
    mood.calm = resting_calm;
    mood.raid = fight_level;
    mood.boss = bout->climber_hp * low_hp_divisor <= vitals.hp ? fight_level : 0;
  }
  return mood;
}

}  // namespace cataclysm::audio
