#include "staged_siege.hpp"

#include <algorithm>
#include <stdexcept>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "support/stage.hpp"

namespace cataclysm::bench {
namespace {

SharedRules harmless_campaign() {
  const auto rules = std::make_shared<Rules>(*load_rules("campaign"));
  for (Rules::Raider& kind : rules->raiders) {
    kind.damage = {};
  }
  return rules;
}

bool has_full_field(const Game& game) {
  const Campaign& campaign = game.state().campaign;
  const auto is_manned = [](const Plinth& plinth) { return plinth.sentry.has_value(); };
  return game.state().phase == Phase::raid &&
         game.rules().of(campaign.map).act == game.rules().campaign->acts &&
         std::all_of(campaign.plinths.begin(), campaign.plinths.end(), is_manned);
}

State first_full_field(const SharedRules& rules) {
  Game game(rules, Seed{1});
  Bot bot(load_policy("steady"), Seed{1});
  while (!has_full_field(game)) {
    if (game.awaits() == Awaits::nothing) {
      throw std::runtime_error("the run ended before its plinths were full");
    }
    bot.step(game);
  }
  return game.state();
}

}  // namespace

Game endless_siege(std::size_t raiders) {
  static const SharedRules rules = harmless_campaign();
  static const State full_field = first_full_field(rules);
  State state = full_field;
  state.raid.next_entry = Duration::whole(3600);

  const auto ids_used = static_cast<std::size_t>(state.last_raider);
  state.raiders = support::endless_raid(raiders).state().raiders;
  for (std::size_t row = 0; row < raiders; ++row) {
    state.last_raider = state.raiders.id[row] = static_cast<RaiderId>(ids_used + row + 1);
    state.raiders.max_hp[row] = state.raiders.hp[row] = Points::whole(1'000'000);
  }
  return {rules, state};
}

}  // namespace cataclysm::bench
