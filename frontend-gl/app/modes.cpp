#include "app/modes.hpp"

#include <algorithm>
#include <string>

#include "cataclysm/rules_file.hpp"

#include "setup.hpp"

namespace cataclysm::app {

using cli::hero_of;
using profile::Mode;

Mode kind_of(const Rules& rules) {
  if (rules.is_ascent()) {
    return Mode::ascent;
  }
  return rules.campaign ? Mode::campaign : Mode::classic;
}

Modes::Modes() {
  rules_[Mode::classic] = rules_[Mode::practice] = load_rules("classic");
  rules_[Mode::campaign] = load_rules("campaign");
  rules_[Mode::ascent] = load_rules("ascent");
}

SharedRules Modes::rules(Mode mode, std::string_view hero) const {
  const SharedRules& usual = rules_[mode];
  if (!usual->campaign || hero == hero_of(*usual)) {
    return usual;
  }
  const std::vector<std::string> all = cli::heroes_of(*usual);
  const bool known = std::find(all.begin(), all.end(), hero) != all.end();
  return known ? with_overrides(*usual, {"campaign.hero=" + std::string(hero)}) : usual;
}

std::vector<Game> Modes::heroes(Mode mode) const {
  std::vector<Game> games;
  if (const std::optional<CampaignRules>& campaign = rules_[mode]->campaign) {
    games.reserve(campaign->heroes.size());
    for (const CampaignRules::Hero& hero : campaign->heroes) {
      games.emplace_back(rules(mode, hero.name), Seed{});
    }
  }
  return games;
}

Mode Modes::mode_of(const Rules& rules) const {
  const Mode likest = kind_of(rules);
  return to_json(rules) == to_json(*this->rules(likest, hero_of(rules))) ? likest : Mode::practice;
}

}  // namespace cataclysm::app
