#include <cmath>
#include <map>
#include <string>

#include <gtest/gtest.h>

#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

/// Counts how often each thing happens, to be compared with its specified chance.
class Tally {
 public:
  void add(const std::string& what) {
    ++counts_[what];
    ++total_;
  }

  /// Within four standard errors. The seeds are fixed, so a pass is never luck of the day.
  void expect_shares(const std::map<std::string, double>& chances) {
    EXPECT_EQ(counts_.size(), chances.size());
    for (const auto& [what, chance] : chances) {
      EXPECT_NEAR(counts_[what] / total_, chance, 4 * std::sqrt(chance * (1 - chance) / total_))
          << what;
    }
  }

 private:
  std::map<std::string, double> counts_;
  double total_ = 0;
};

/// A stage whose night is sure to bring `event`.
Stage raid_of(const std::string& event, std::vector<std::string> overrides = {}) {
  overrides.emplace_back("night.raid_chance=1");
  for (const std::string other : {"villagers", "void", "rogues"}) {
    if (other != event) {
      overrides.push_back("raid.events." + other + ".weight=0");
    }
  }
  return Stage(overrides);
}

Trial at_nightfall(const Stage& stage) {
  Trial trial(stage);
  trial.apply(EndDay{});
  return trial;
}

/// The first `count` raiders of one long raid.
std::vector<RaiderEntered> raiders_of(const std::string& event, int count) {
  std::vector<RaiderEntered> entered;
  const Game morning = raid_of(event, {"raid.raiders=100", "raid.first_spawn=0", "raid.spawn_gap=0",
                                       "raid.spawn_gap_min=0.01"})
                           .game();
  for (std::uint32_t seed = 0; std::ssize(entered) < count; ++seed) {
    Trial trial(morning.with_luck(Seed{seed}));
    trial.apply(EndDay{});
    const std::vector<RaiderEntered> tonight = trial.tick(100).all<RaiderEntered>();
    entered.insert(entered.end(), tonight.begin(), tonight.end());
  }
  return entered;
}

TEST(Night, IsARaid85TimesIn100WithEventsWeighted45To33To22) {
  const SharedRules rules = classic();
  Tally nights;
  Tally events;
  for (std::uint32_t seed = 0; seed < 40'000; ++seed) {
    Game game(rules, Seed{seed});
    game.apply(EndDay{});
    nights.add(std::string(key_of(game.state().phase)));
    if (game.state().phase == Phase::raid) {
      events.add(rules->of(game.state().raid.kind).name);
    }
  }
  nights.expect_shares({{"raid", 0.85}, {"quiet", 0.15}});
  events.expect_shares({{"villagers", 0.45}, {"void", 0.33}, {"rogues", 0.22}});
}

TEST(QuietNight, Gives4SanityAnd2ActionsAndNoRaiders) {
  Trial trial = at_nightfall(Stage({"night.raid_chance=0"}));
  EXPECT_EQ(trial.sanity(), 84);
  EXPECT_EQ(trial.state().actions, 2);
  EXPECT_EQ(trial.apply(DoWork{Work::rebuild}), std::nullopt);
  EXPECT_TRUE(trial.tick(2000).all<RaiderEntered>().empty());
  EXPECT_EQ(trial.state().phase, Phase::quiet);
}

TEST(QuietNight, DawnBrings1Or2HerbsDust6TimesIn10With2StoneAnd35Mana) {
  const Game morning = Stage({"night.raid_chance=0"}).mana(0).stock({}).game();
  Tally gifts;
  for (std::uint32_t seed = 0; seed < 10'000; ++seed) {
    Game game = morning.with_luck(Seed{seed});
    game.apply(EndDay{});
    game.apply(EndDay{});
    const Stock& stock = game.state().stock;
    gifts.add(std::to_string(stock.herbs) + " herbs, " + std::to_string(stock.dust) + " dust");
    ASSERT_EQ(stock.stone, 2);
    ASSERT_EQ(to_double(game.state().wizard.mana), 35);
    ASSERT_EQ(game.state().day, 2);
  }
  gifts.expect_shares({{"1 herbs, 0 dust", 0.2},
                       {"1 herbs, 1 dust", 0.3},
                       {"2 herbs, 0 dust", 0.2},
                       {"2 herbs, 1 dust", 0.3}});
}

TEST(Raid, Takes8SanityAndOneMoreForEachDayAtOnce) {
  EXPECT_EQ(at_nightfall(raid_of("rogues")).sanity(), 80 - 9);
  EXPECT_EQ(at_nightfall(raid_of("rogues").day(12)).sanity(), 80 - 20);
  EXPECT_EQ(to_double(Stage().day(12).game().raid_sanity_loss()), 20);
}

TEST(Raid, Brings4RaidersAnd2ForEachDayAnd3MoreFromTheVoid) {
  EXPECT_EQ(at_nightfall(raid_of("villagers")).state().raid.waiting, 6);
  EXPECT_EQ(at_nightfall(raid_of("rogues").day(10)).state().raid.waiting, 24);
  EXPECT_EQ(at_nightfall(raid_of("void")).state().raid.waiting, 9);
  Trial harmless =
      at_nightfall(raid_of("villagers", {"raiders.villager.speed=0", "raiders.rogue.speed=0"}));
  EXPECT_EQ(harmless.tick(3000).all<RaiderEntered>().size(), 6);
}

TEST(Raid, CannotBeEndedByThePlayer) {
  Trial trial = at_nightfall(raid_of("rogues"));
  EXPECT_EQ(trial.game().awaits(), Awaits::time);
  EXPECT_EQ(trial.apply(EndDay{}), Refusal::during_raid);
}

TEST(Raid, TheFirstRaiderEntersAfterASecondAndTheRestAGapApart) {
  // The gap is 1.5 s less 0.04 s for each day, but at least 0.5 s.
  for (const auto& [day, gap] : {std::pair{1, 146}, {10, 110}, {24, 54}, {25, 50}, {40, 50}}) {
    Trial trial = at_nightfall(raid_of("villagers").day(day));
    EXPECT_EQ(trial.tick_until<RaiderEntered>(), 100);
    EXPECT_EQ(trial.tick_until<RaiderEntered>(), 100 + gap) << "on day " << day;
    EXPECT_EQ(trial.tick_until<RaiderEntered>(), 100 + 2 * gap) << "on day " << day;
  }
}

TEST(Raid, RaidersAreDrawnFromTheEventsMix) {
  const std::map<std::string, std::map<std::string, double>> mixes{
      {"villagers", {{"villager", 0.85}, {"rogue", 0.15}}},
      {"void", {{"demon", 0.45}, {"voidling", 0.55}}},
      {"rogues", {{"rogue", 0.75}, {"villager", 0.25}}}};
  const SharedRules rules = classic();
  for (const auto& [event, mix] : mixes) {
    Tally kinds;
    for (const RaiderEntered& raider : raiders_of(event, 10'000)) {
      kinds.add(rules->of(raider.kind).name);
    }
    kinds.expect_shares(mix);
  }
}

TEST(Raid, RaidersEnterEvenlyFromBothSidesAt32) {
  Tally sides;
  for (const RaiderEntered& raider : raiders_of("void", 10'000)) {
    sides.add(to_string(raider.x));
  }
  sides.expect_shares({{"-32", 0.5}, {"32", 0.5}});
}

TEST(Raid, HitPointsGrowWithTheDaysNumber) {
  const auto hp_on = [](int day) {
    std::map<std::string, double> hp;
    for (const std::string event : {"void", "rogues"}) {
      Trial trial = at_nightfall(
          raid_of(event, {"raid.raiders=40", "raid.spawn_gap=0", "raid.spawn_gap_min=0.01"})
              .day(day));
      for (const RaiderEntered& raider : trial.tick(150).all<RaiderEntered>()) {
        hp[trial.game().rules().of(raider.kind).name] = to_double(raider.hp);
      }
    }
    return hp;
  };
  using Hp = std::map<std::string, double>;
  EXPECT_EQ(hp_on(1), (Hp{{"villager", 37}, {"rogue", 52}, {"demon", 88}, {"voidling", 45}}));
  EXPECT_EQ(hp_on(10), (Hp{{"villager", 64}, {"rogue", 88}, {"demon", 160}, {"voidling", 90}}));
}

TEST(Raid, ARaiderWaitsToEnterAFullField) {
  Trial trial = at_nightfall(
      raid_of("villagers", {"raid.raiders=298", "raid.spawn_gap=0", "raid.spawn_gap_min=0.01",
                            "spells.moon_ward.range=100", "spells.moon_ward.damage=100"}));
  trial.tick(500);
  EXPECT_EQ(trial.state().raiders.size(), 256);
  EXPECT_EQ(trial.state().raid.waiting, 44);

  trial.apply(ChooseSpell{Spell::moon_ward});
  trial.tick(1, cast_at(0, 0)).tick(100);
  EXPECT_EQ(trial.all<RaiderEntered>().size(), 300);
}

TEST(Dawn, ComesWhenTheLastRaiderIsBanishedWithAHerb2StoneAnd28Mana) {
  const Game night =
      Stage().last_wave().raider("villager", 5, 1).spell(Spell::moon_ward).mana(26).game();
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    Trial trial(night.with_luck(Seed{seed}));
    trial.tick(1, cast_at(0, 0));
    ASSERT_EQ(trial.state().phase, Phase::day);
    EXPECT_EQ(trial.state().day, 2);
    EXPECT_EQ(trial.state().actions, 3);
    EXPECT_EQ(trial.state().stock.herbs, 3 + 1);
    EXPECT_EQ(trial.state().stock.dust, 2);
    EXPECT_EQ(trial.state().stock.stone, 6 + 2);
    EXPECT_EQ(trial.mana(), 28.08);
  }
}

TEST(Dawn, WaitsForRaidersYetToEnter) {
  Trial trial(Stage().raider("villager", 5, 1).spell(Spell::moon_ward));
  EXPECT_EQ(trial.tick(1, cast_at(0, 0)).state().banished, 1);
  EXPECT_EQ(trial.tick(500).state().phase, Phase::raid);
}

TEST(Dawn, ClearsBoltsAndCooldowns) {
  Trial trial(Stage().last_wave().raider("villager", 5, 1));
  trial.tick(1, cast_at(-4, 50));
  ASSERT_EQ(trial.state().magic.bolts.size(), 1);
  trial.apply(ChooseSpell{Spell::moon_ward});
  trial.tick(1, cast_at(0, 0));
  EXPECT_TRUE(trial.state().magic.bolts.empty());
  for (const Spell spell : all_of<Spell>()) {
    EXPECT_EQ(trial.state().magic.cooldowns[spell], Duration{});
  }
}

}  // namespace
}  // namespace cataclysm::support
