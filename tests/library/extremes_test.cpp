// The sanitizers turn an overflow in any of these runs into a failure.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/inspect.hpp"
#include "cataclysm/pieces.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

#include "campaign/siege.hpp"
#include "support/monkey.hpp"

namespace cataclysm::support {
namespace {

/// What went wrong in short runs under `overrides`. Empty if nothing did.
std::vector<std::string> trouble_under(const Overrides& overrides) {
  static const std::array policies{load_policy("random"), load_policy("steady")};
  const SharedRules rules = classic(overrides);
  for (const SharedPolicy& policy : policies) {
    Game game(rules, Seed{3});
    Bot bot(policy, Seed{3});
    for (int step = 0; step < 2500 && game.awaits() != Awaits::nothing; ++step) {
      bot.step(game);
      if (step % 10 == 0 && !broken_invariants(*rules, game.state()).empty()) {
        return broken_invariants(*rules, game.state());
      }
    }
  }
  return {};
}

/// Whether the figure's end is allowed only together with another figure.
bool depends_on_another(const Figure& figure, const std::string& value) {
  return figure.key.ends_with(value == "0" ? "herbs_max" : "herbs_min");
}

TEST(Extremes, EveryFigureAtEitherEndOfItsRangePlays) {
  for (const Figure& figure : figures_of(*classic())) {
    for (const std::string& value : {figure.lowest, figure.highest}) {
      Overrides overrides{figure.key + "=" + value};
      if (depends_on_another(figure, value)) {
        const std::string section = figure.key.substr(0, figure.key.rfind('.'));
        overrides = {section + ".herbs_min=" + value, section + ".herbs_max=" + value};
      }
      EXPECT_THAT(trouble_under(overrides), testing::IsEmpty()) << overrides.front();
    }
  }
}

TEST(Extremes, EachBanAloneAndAllTogetherPlay) {
  Overrides all;
  for (const Piece& piece : pieces_of(*classic())) {
    EXPECT_THAT(trouble_under(piece.ban), testing::IsEmpty()) << piece.id;
    all.insert(all.end(), piece.ban.begin(), piece.ban.end());
  }
  EXPECT_THAT(trouble_under(all), testing::IsEmpty());
}

RC_GTEST_PROP(Extremes, ManyFiguresAtTheirEndsAndBansAtOncePlay, ()) {
  Overrides overrides;
  for (const Figure& figure : figures_of(*classic())) {
    // Weights cannot all be 0, and herbs_min cannot pass herbs_max.
    const bool low_only = figure.key.ends_with("herbs_min");
    const bool high_only = figure.key.ends_with("herbs_max") || figure.key.ends_with("weight") ||
                           figure.key.find(".mix.") != std::string::npos;
    const std::string low = high_only ? figure.value : figure.lowest;
    const std::string high = low_only ? figure.value : figure.highest;
    overrides.push_back(figure.key + "=" + *rc::gen::element(figure.value, low, high));
  }
  for (const Piece& piece : pieces_of(*classic())) {
    if (*rc::gen::element(false, false, true)) {
      overrides.insert(overrides.end(), piece.ban.begin(), piece.ban.end());
    }
  }
  RC_ASSERT(trouble_under(overrides) == std::vector<std::string>());
}

TEST(Extremes, WhatHasNoCeilingSaturates) {
  constexpr std::int32_t plenty = 2'000'000'000;
  Trial trial(
      Stage({"night.raid_chance=1", "raid.sanity_loss_per_day=0", "raid.spawn_gap_per_day=3600"})
          .day(plenty)
          .tower(65, 2'000'000)
          .stock({plenty, plenty, plenty, plenty, plenty}));
  for (const Command& command : std::vector<Command>{DoWork{Work::wards}, DoWork{Work::research},
                                                     DoWork{Work::brew}, EndDay{}}) {
    EXPECT_EQ(trial.apply(command), std::nullopt);
  }
  trial.tick(2000, cast_at(20'000, -20'000));
  EXPECT_EQ(trial.state().stock.lore, plenty);
  EXPECT_EQ(parse_save(to_save(trial.game())).hash(), trial.game().hash());
}

/// What went wrong in the first steps of a campaign under `rules`. Empty if nothing did.
std::vector<std::string> trouble_in_campaign(const SharedRules& rules, Seed seed) {
  Game game(rules, seed);
  Monkey monkey(seed);
  for (int step = 1; step <= 4000 && game.awaits() != Awaits::nothing; ++step) {
    monkey.step(game);
    if (step % 100 == 0 && !broken_invariants(*rules, game.state()).empty()) {
      break;
    }
  }
  return broken_invariants(*rules, game.state());
}

/// The end of a Campaign figure's range, or the nearest to it that the other figures allow.
std::string end_of(const Figure& figure, bool high) {
  const auto is = [&](std::string_view part) { return figure.key.find(part) != std::string::npos; };
  if (is(".deck.")) {
    return high ? "2" : figure.lowest;
  }
  if (figure.key.ends_with(".span")) {
    return high ? figure.highest : "2";
  }
  const bool low_only = figure.key.ends_with(".from") || figure.key == "campaign.first_act";
  const bool high_only = figure.key.ends_with(".to") || is(".mix.");
  if (figure.key.ends_with(".act") || figure.key == "campaign.acts") {
    return figure.value;
  }
  return high_only || (high && !low_only) ? figure.highest : figure.lowest;
}

/// Every piece at hand, and a boss on the first night, on the map of `act`.
Overrides all_in_play(std::size_t act) {
  Overrides overrides = quick_and_easy();
  for (const Piece& piece : pieces_of(*shipped_campaign())) {
    overrides.insert(overrides.end(), piece.grant.begin(), piece.grant.end());
  }
  overrides.emplace_back("campaign.nights_per_act=1");
  overrides.push_back("campaign.first_act=" + std::to_string(act));
  return overrides;
}

// One figure at a time would take too long, and all at once would hide most of them. So each run
// takes one figure in so many: every one, then every third, then every tenth.
TEST(Extremes, EveryFigureOfCampaignsAtEitherEndOfItsRangePlays) {
  std::vector<Figure> figures = figures_of(*shipped_campaign());
  std::erase_if(figures, [](const Figure& figure) {
    return !figure.key.starts_with("campaign.") && !figure.key.starts_with("raiders.");
  });
  std::uint32_t runs = 0;
  for (const std::size_t stride : {1U, 3U, 10U}) {
    for (std::size_t first = 0; first < 2 * stride; ++first) {
      Overrides overrides = all_in_play(++runs % 4 + 1);
      for (std::size_t index = first % stride; index < figures.size(); index += stride) {
        overrides.push_back(figures[index].key + "=" + end_of(figures[index], first < stride));
      }
      EXPECT_THAT(trouble_in_campaign(with_overrides(*shipped_campaign(), overrides), Seed{runs}),
                  testing::IsEmpty())
          << "one in " << stride << ", run " << first;
    }
  }
}

/// Each stat at one end of its range, and each effect that a hit can have at its strongest.
void overpower(Power& power, RandomStream& random, bool with_effects) {
  for (const Stat stat : all_of<Stat>()) {
    const std::int32_t lowest = scales(stat) ? -100 : -10'000;
    power.modifiers[stat] = Amount::whole(random.pick(8) == 0 ? lowest : 10'000);
  }
  for (const EffectKind kind : all_of<EffectKind>()) {
    if (with_effects && !is_raiders_own(kind)) {
      const Amount percent = Amount::whole(kind == EffectKind::slow ? 100 : 10'000);
      power.effects[Trigger::hit].push_back({kind, Chance::whole(1), Points::whole(100'000),
                                             Amount::whole(10'000), percent, Duration::whole(3600),
                                             Length::whole(200), 16});
    }
  }
}

TEST(Extremes, EveryStatFromEveryKindOfSourceAtOncePlays) {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Rules rules = *yard({"campaign.combat.effect_depth=4", "campaign.levels.first=1",
                         "campaign.relics.idol.granted=true", "campaign.relics.orb.granted=true",
                         "campaign.maps.yard.nights.1.threat=20", "campaign.maps.yard.mix.witch=9",
                         "campaign.maps.yard.nights.1.groups=2", "field.spawn_x=14"});
    CampaignRules& campaign = *rules.campaign;
    RandomStream random(Seed{seed}, Purpose::bot_mistakes);
    const auto overpower_all = [&](auto& entries, bool with_effects) {
      for (CampaignRules::Entry& entry : entries) {
        overpower(entry.power, random, with_effects);
      }
    };
    overpower_all(campaign.cards, true);
    overpower_all(campaign.boons, false);
    overpower_all(campaign.relics, false);
    overpower_all(campaign.heroes, true);
    overpower_all(campaign.maps, false);
    // Checked as a file is, so that these are figures that a designer could give.
    EXPECT_THAT(trouble_in_campaign(with_overrides(rules, {}), Seed{seed}), testing::IsEmpty());
  }
}

TEST(Extremes, ACampaignWithEveryPieceBannedPlays) {
  Overrides overrides = all_in_play(1);
  for (const Piece& piece : pieces_of(*shipped_campaign())) {
    overrides.insert(overrides.end(), piece.ban.begin(), piece.ban.end());
  }
  EXPECT_THAT(trouble_in_campaign(with_overrides(*shipped_campaign(), overrides), Seed{1}),
              testing::IsEmpty());
}

}  // namespace
}  // namespace cataclysm::support
