#include <cmath>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/ascent_figures.hpp"

#include "ascent/dungeon.hpp"
#include "support/stage.hpp"

namespace cataclysm::support {
namespace {

using Overrides = std::vector<std::string>;

constexpr std::uint32_t trials = 1500;

/// A monster of `kind` is on the climber's tile, so a fight begins with the first tick.
Dungeon ring_with(std::string_view kind, const Overrides& overrides = {}) {
  return Dungeon({"@..............>"}, overrides).monster(kind, {0, 0});
}

/// A skeleton that all but always punches, for 3, and a climber who always goes first. Nobody is
/// lucky.
Dungeon sparring(const Overrides& more = {}) {
  Overrides overrides{"climber.luck=0",           "climber.hp=100",
                      "monsters.skeleton.luck=0", "fights.punch_bias=100",
                      "monsters.skeleton.mind=1", "fights.opening_cast=false"};
  overrides.insert(overrides.end(), more.begin(), more.end());
  return ring_with("skeleton", overrides);
}

Delve after_a_round(const Dungeon& dungeon, const Command& command, std::uint32_t seed = 1) {
  Delve climb(dungeon, seed);
  climb.until_fight();
  EXPECT_FALSE(climb.apply(command));
  return climb;
}

BlowStruck first_blow(const Delve& climb, Fighter by) {
  for (const BlowStruck& blow : climb.events<BlowStruck>()) {
    if (blow.by == by) {
      return blow;
    }
  }
  throw std::runtime_error("no such blow");
}

/// That `happened` after `command` with this chance, to within four standard errors.
template <class Happened>
void expect_chance(double chance, const Dungeon& dungeon, const Command& command,
                   Happened happened) {
  double count = 0;
  for (std::uint32_t seed = 1; seed <= trials; ++seed) {
    count += happened(after_a_round(dungeon, command, seed)) ? 1 : 0;
  }
  EXPECT_NEAR(count / trials, chance, 4 * std::sqrt(chance * (1 - chance) / trials));
}

bool monster_led(const Delve& climb) {
  return climb.events<BlowStruck>().front().by == Fighter::monster;
}

TEST(AscentTables, ASpellDealsAndFailsAsTheTableSays) {
  struct Row {
    int mind;
    int damage;
    double fails;
  };
  for (const Row& row : {Row{1, 1, 2.0 / 3}, Row{2, 2, 0.5}, Row{3, 4, 0.4}, Row{4, 5, 1.0 / 3},
                         Row{5, 7, 2.0 / 7}, Row{6, 8, 0.25}}) {
    SCOPED_TRACE(row.mind);
    EXPECT_NEAR(to_double(spell_failure(row.mind)), row.fails, 1e-6);
    expect_chance(row.fails, sparring({"climber.mind=" + std::to_string(row.mind)}),
                  Hit{Attack::spell}, [&row](const Delve& climb) {
                    const int damage = first_blow(climb, Fighter::climber).damage;
                    EXPECT_THAT(damage, testing::AnyOf(0, row.damage));
                    EXPECT_EQ(climb.monster().wounds, damage);
                    return damage == 0;
                  });
  }
}

struct Figures {
  std::string_view name;
  int body;
  int mind;
  double speed;
  double luck;
  int hp;
  int xp;
};

void expect_figures(const Vitals& vitals, const Figures& row) {
  EXPECT_EQ(std::tie(vitals.body, vitals.mind, vitals.hp), std::tie(row.body, row.mind, row.hp));
  EXPECT_EQ(vitals.speed, exactly<Amount>(row.speed));
  EXPECT_EQ(vitals.luck, exactly<Chance>(row.luck));
}

constexpr auto monster_table = std::to_array<Figures>({{"bat", 1, 1, 1.5, 0.1, 3, 1},
                                                       {"wandering_eye", 1, 2, 0.25, 0.25, 5, 2},
                                                       {"ghost", 1, 3, 0.33, 0.1, 9, 4},
                                                       {"spider", 3, 2, 0.75, 0.1, 6, 4},
                                                       {"jelly", 2, 2, 0.2, 0.1, 8, 3},
                                                       {"skeleton", 3, 3, 0.5, 0.25, 11, 4},
                                                       {"book", 2, 3, 0.8, 0.25, 6, 3},
                                                       {"sunflower", 2, 1, 0, 0.1, 7, 3}});

TEST(AscentTables, TheClimberAndTheEightMonstersHaveTheirFigures) {
  const Game game(ascent_rules(), Seed{1});
  const AscentRules& rules = *game.rules().ascent;
  expect_figures(vitals_of(rules, game.state().ascent.climber), {"", 1, 1, 1, 0.25, 12, 0});
  EXPECT_EQ(game.state().ascent.climber.hp, 12);
  EXPECT_EQ(rules.monsters.size(), monster_table.size());
  for (const Figures& row : monster_table) {
    SCOPED_TRACE(row.name);
    expect_figures(vitals_of(rules, monster_named(game.rules(), row.name), 1), row);
  }
}

TEST(AscentTables, EachMonsterFallsToAsManyPunchesOfOneAsItHasHpAndGivesItsXp) {
  for (const Figures& row : monster_table) {
    SCOPED_TRACE(row.name);
    Delve climb(ring_with(row.name, {"climber.luck=0", "climber.hp=1000", "levels.first=100",
                                     "monsters.sunflower.range=0", "monsters.jelly.range=0"}));
    climb.until_fight();
    int punches = 0;
    for (; climb.phase() == Phase::fight; ++punches) {
      climb.apply(Hit{Attack::punch});
    }
    EXPECT_EQ(punches, row.hp);
    EXPECT_EQ(climb.climber().xp, row.xp);
    EXPECT_TRUE(climb.ascent().floor.monsters.empty());
  }
}

TEST(Fights, AMonstersLevelsAddHpXpAndAPointEachToItsBetterTalentFirst) {
  const SharedRules rules = ascent_rules({"monster_levels.hp=5", "monster_levels.xp=2"});
  const MonsterKind ghost = monster_named(*rules, "ghost");
  expect_figures(vitals_of(*rules->ascent, ghost, 4), {"", 2, 5, 0.33, 0.1, 24, 0});
  expect_figures(vitals_of(*rules->ascent, monster_named(*rules, "spider"), 2),
                 {"", 4, 2, 0.75, 0.1, 11, 0});
  EXPECT_EQ(xp_for_slaying(*rules->ascent, ghost, 4), 10);
}

TEST(Fights, TheFloorWaits) {
  Delve climb(ring_with("skeleton").monster("spider", {12, 0}));
  climb.until_fight();
  EXPECT_EQ(climb.game().awaits(), Awaits::decision);
  State before = climb.game().state();
  climb.ticks(100, Heading::east);
  before.tick += 100;
  EXPECT_EQ(climb.game().hash(), hash_of(climb.game().rules(), before));
  EXPECT_EQ(climb.apply(WalkTo{{3, 0}}), Refusal::not_now);
}

TEST(Fights, NeedAFoe) {
  Delve climb(Dungeon({"@.>"}));
  EXPECT_EQ(climb.apply(Hit{}), Refusal::outside_fight);
  EXPECT_EQ(climb.apply(Flee{}), Refusal::outside_fight);
  EXPECT_EQ(climb.apply(Train{}), Refusal::not_now);
}

TEST(Fights, APunchDealsBodyAndLuckIsTheChanceToDoubleIt) {
  expect_chance(0.25, sparring({"climber.body=4", "climber.luck=0.25"}), Hit{Attack::punch},
                [](const Delve& climb) {
                  const BlowStruck blow = first_blow(climb, Fighter::climber);
                  EXPECT_EQ(blow.damage, blow.critical ? 8 : 4);
                  return blow.critical;
                });
}

TEST(Fights, TheSlowerSidesLuckIsItsChanceToGoFirst) {
  const auto climber_led = [](const Delve& climb) { return !monster_led(climb); };
  const Overrides lucks{"climber.luck=0.4", "monsters.skeleton.luck=0.1"};
  const auto at_speed = [&lucks](const std::string& speed) {
    return sparring({lucks[0], lucks[1], "monsters.skeleton.speed=" + speed});
  };
  expect_chance(0.1, at_speed("0.5"), Hit{}, monster_led);
  expect_chance(0.1, at_speed("1"), Hit{}, monster_led);
  expect_chance(0.4, at_speed("1.001"), Hit{}, climber_led);
}

TEST(Fights, MonstersPunchAndCastInTheRatioOfBodyToMindByTheSameFormulas) {
  const Dungeon ghost = ring_with("ghost", {"monsters.ghost.luck=0"});
  expect_chance(0.75, ghost, Hit{}, [](const Delve& climb) {
    return first_blow(climb, Fighter::monster).attack == Attack::spell;
  });
  expect_chance(0.75 * 0.6, ghost, Hit{}, [](const Delve& climb) {
    const int lost = 12 - climb.climber().hp;
    EXPECT_THAT(lost, testing::AnyOf(0, 1, 4));
    return lost == 4;
  });
}

TEST(Fights, TwiceLuckIsTheChanceToFleeAndAFailureCostsTheTurn) {
  expect_chance(0.5, sparring({"climber.luck=0.25"}), Flee{}, [](const Delve& climb) {
    const bool escaped = climb.phase() == Phase::floor;
    EXPECT_EQ(climb.events<BlowStruck>().size(), escaped ? 0 : 1);
    return escaped;
  });
}

TEST(Fights, AfterAFlightTheMonsterIsDazedAndKeepsItsWounds) {
  Delve climb = after_a_round(sparring({"climber.luck=0.5", "fights.daze=3"}), Hit{});
  const Monster left = climb.monster();
  climb.apply(Flee{});
  climb.ticks(299);
  EXPECT_EQ(climb.phase(), Phase::floor);
  EXPECT_EQ(climb.monster().walker.position, left.walker.position);
  EXPECT_EQ(climb.until_fight(), 1);
  EXPECT_EQ(climb.monster().wounds, left.wounds);
  EXPECT_GT(left.wounds, 0);
}

TEST(Fights, TheFirstSpellAtAMonsterSeenFirstGoesUnanswered) {
  const Dungeon dungeon = sparring({"fights.opening_cast=true", "climber.luck=0.5"});
  Delve cast = after_a_round(dungeon, Hit{Attack::spell});
  EXPECT_EQ(cast.events<BlowStruck>().size(), 1);
  cast.apply(Hit{Attack::spell});
  EXPECT_EQ(cast.events<BlowStruck>().size(), 3);

  const Delve punched = after_a_round(dungeon, Hit{Attack::punch});
  EXPECT_EQ(punched.events<BlowStruck>().size(), 2);
  EXPECT_FALSE(punched.game().ascent()->has_opening());

  Delve met_again = after_a_round(dungeon, Flee{});
  met_again.until_fight();
  EXPECT_FALSE(met_again.game().ascent()->has_opening());
}

TEST(Fights, AMonsterThatHidOrSpottedTheClimberGivesNoOpening) {
  for (const std::string_view kind : {"jelly", "book", "wandering_eye"}) {
    Delve climb(ring_with(kind, {"fights.opening_cast=true", "monsters.jelly.range=0"}));
    climb.until_fight();
    EXPECT_FALSE(climb.game().ascent()->has_opening()) << kind;
  }
}

TEST(Fights, AtZeroHpTheRunEndsWithoutALastBlow) {
  const Delve climb = after_a_round(sparring({"monsters.skeleton.speed=2"}).hp(2), Hit{});
  EXPECT_EQ(climb.game().state().outcome, Outcome::life);
  EXPECT_EQ(climb.climber().hp, 0);
  EXPECT_EQ(climb.monster().wounds, 0);
  EXPECT_TRUE(climb.game().ascent()->foe());
}

TEST(Levels, EachCostsMoreAddsSixHpAndWaitsForItsPoint) {
  Delve climb = after_a_round(
      sparring({"climber.body=11", "monsters.skeleton.xp=14", "levels.first=3", "levels.more=2"})
          .hp(50),
      Hit{});
  EXPECT_EQ(climb.climber().level, 3);
  EXPECT_EQ(climb.climber().xp, 14 - 3 - 5);
  EXPECT_EQ(climb.climber().hp, 62);
  EXPECT_EQ(climb.vitals().hp, 112);
  for (const Talent talent : {Talent::mind, Talent::body}) {
    EXPECT_EQ(climb.phase(), Phase::level_up);
    EXPECT_EQ(climb.apply(WalkTo{{3, 0}}), Refusal::not_now);
    climb.apply(Train{talent});
  }
  EXPECT_EQ(climb.phase(), Phase::floor);
  EXPECT_EQ(climb.vitals().body, 12);
  EXPECT_EQ(climb.vitals().mind, 2);
}

}  // namespace
}  // namespace cataclysm::support
