#include "bots/outlook.hpp"

#include <algorithm>

namespace cataclysm::bots {
namespace {

constexpr Estimate half = Estimate::percent(50);
/// Sentries outlast the night, so the forecast does not have the whole say.
constexpr Estimate trust_in_forecast = Estimate::percent(40);
/// A spell that is cast with care hits more than one raider.
constexpr Estimate spell_spread = Estimate::percent(250);

const CampaignRules::Map& coming_map(const Observation& seen, const CampaignView& view) {
  const std::int32_t act = view.rules().act_of(seen.day());
  const std::vector<CampaignRules::Map>& maps = view.rules().maps;
  const auto next = std::find_if(maps.begin(), maps.end(),
                                 [act](const CampaignRules::Map& map) { return map.act == act; });
  return view.map().act == act || next == maps.end() ? view.map() : *next;
}

Estimate hp_of(const Rules::Raider& raider, std::int32_t day) {
  return Estimate::of(raider.hp) + Estimate::of(raider.hp_per_day) * day;
}

void expect_usual_raiders(Outlook& outlook, const Observation& seen) {
  Estimate total;
  for (std::size_t kind = 0; kind < outlook.map->mix.size(); ++kind) {
    const Rules::Raider& raider = seen.rules().raiders[kind];
    const Estimate weight = Estimate::of(outlook.map->mix[kind]);
    total += weight;
    outlook.hp += weight * hp_of(raider, seen.day());
    outlook.fliers += raider.flies() ? weight : 0;
  }
  const Estimate toughness = 1 + Estimate::percent(outlook.map->nights.back().toughness);
  outlook.hp = outlook.hp / total * toughness;
  outlook.fliers = outlook.fliers / total;
  outlook.share = {{half, half}};
}

/// Sums over raiders, each weighed by its threat.
struct Muster {
  Estimate total;
  Estimate left;
  Estimate flying;
  Estimate armour;

  void add(const Rules& rules, const WaveGroup& group) {
    const Rules::Raider& raider = rules.of(group.kind);
    const Estimate threat = Estimate::of(raider.threat) * group.count;
    total += threat;
    left += group.side == Side::left ? threat : 0;
    flying += raider.flies() ? threat : 0;
    if (group.trait) {
      armour += threat * Estimate::of(rules.of(*group.trait).power.modifiers[Stat::armour]);
    }
  }
};

void heed_forecast(Outlook& outlook, const Rules& rules, const CampaignView& view) {
  const Forecast forecast = view.forecast();
  Muster muster;
  for (auto index = static_cast<std::size_t>(view.state().wave.index); index < forecast.size();
       ++index) {
    const Wave& wave = forecast[index];
    for (const WaveGroup& group : wave.groups) {
      muster.add(rules, group);
    }
    if (wave.boss) {
      muster.add(rules, {.kind = rules.of(*wave.boss).raider, .side = wave.boss_side, .count = 1});
    }
  }
  if (muster.total == 0) {
    return;
  }
  const auto blend = [&muster](Estimate usual, Estimate sum) {
    return usual + (sum / muster.total - usual) * trust_in_forecast;
  };
  const Estimate left = blend(half, muster.left);
  outlook.share = {{left, 1 - left}};
  outlook.fliers = blend(outlook.fliers, muster.flying);
  outlook.armour = blend(outlook.armour, muster.armour);
}

Estimate damage_per_mana(const Observation& seen) {
  const Rules::Casting& bolt = seen.rules().spells.casting[Spell::ember_bolt];
  const Estimate damage =
      Estimate::of(bolt.damage) + Estimate::of(bolt.damage_per_lore) * seen.stock().lore;
  return spell_spread * damage / std::max<Estimate>(Estimate::of(bolt.mana), 1);
}

}  // namespace

Outlook outlook_of(const Observation& seen, const CampaignView& view, const Worth& worth) {
  Outlook outlook{.map = &coming_map(seen, view),
                  .worth = worth,
                  .armour = half,
                  .mana_regen = Estimate::of(seen.rules().wizard.mana_regen_raid),
                  .damage_per_mana = damage_per_mana(seen)};
  expect_usual_raiders(outlook, seen);
  heed_forecast(outlook, seen.rules(), view);
  return outlook;
}

}  // namespace cataclysm::bots
