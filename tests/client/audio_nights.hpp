#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"
#include "cataclysm/rules_file.hpp"

// Moments of Campaign for the tests of sound.

namespace cataclysm::audio {

/// The dusk of an act's boss night, which has one wave. The boss warns soon after it enters, for
/// `warning` seconds.
inline Game boss_dusk(int act, const std::string& warning = "2") {
  std::vector<std::string> overrides{"campaign.first_act=" + std::to_string(act),
                                     "campaign.nights_per_act=1"};
  for (const std::string boss : {"iron_reeve", "cinder_matron", "hollow_eye", "rift_sovereign"}) {
    const std::string key = "campaign.bosses." + boss;
    overrides.insert(overrides.end(),
                     {key + ".reach=60", key + ".period=1", key + ".warning=" + warning});
  }
  for (const std::string map : {"ashen_gate", "drowned_garden", "shattered_orrery", "rift_crown"}) {
    for (const char night : {'1', '2', '3', '4'}) {
      overrides.push_back("campaign.maps." + map + ".nights." + night + ".waves=1");
    }
  }
  Game game(load_rules("campaign", overrides), Seed{1});
  game.apply(EndDay{});
  return game;
}

inline Game first_wave(Game dusk) {
  dusk.apply(Proceed{});
  return dusk;
}

/// The tick in which the boss first warns.
inline Game first_warning(Game game) {
  game.apply(Proceed{});
  while (game.state().campaign.boss.warning == Duration{} && game.awaits() == Awaits::time) {
    game.tick({});
  }
  return game;
}

/// A shot of every card, and every effect and impact, on both sides of the tower.
inline std::vector<Event> barrage(const Game& game) {
  std::vector<Event> events;
  const std::size_t last_plinth = game.state().campaign.plinths.size() - 1;
  for (const std::size_t plinth : {std::size_t{0}, last_plinth}) {
    const Point at{.x = game.state().campaign.plinths[plinth].x};
    for (std::size_t kind = 0; kind < game.rules().campaign.value().cards.size(); ++kind) {
      events.emplace_back(SentryFired{static_cast<PlinthId>(plinth), static_cast<CardKind>(kind)});
    }
    for (const EffectKind kind : all_of<EffectKind>()) {
      if (kind != EffectKind::stun) {
        events.emplace_back(EffectActed{.kind = kind, .to = at});
      }
    }
    events.emplace_back(RaiderHit{.source = DamageSource::arrow, .at = at});
    events.emplace_back(RaiderHit{.source = DamageSource::cannon, .at = at, .critical = true});
  }
  return events;
}

}  // namespace cataclysm::audio
