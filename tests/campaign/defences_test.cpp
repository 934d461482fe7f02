// The shipped sentries, auras and terrain reach, aim and last as their figures say.

#include <algorithm>
#include <array>
#include <cmath>

#include <gtest/gtest.h>

#include "campaign/probes.hpp"
#include "campaign/shipped.hpp"
#include "campaign/siege.hpp"

namespace cataclysm::support {
namespace {

/// A sentry card at `home`, with the figures of `sentry` and no power, as a wave begins.
Siege bare(const CampaignRules::Sentry& sentry) {
  const auto give_figures = [&](Rules& rules) {
    named(rules.campaign->cards, "post").sentry = sentry;
    named(rules.raiders, "dummy").hp = Points::whole(100'000);
  };
  return yard_with(give_figures).dusk().play("post").fight();
}

int shots_at(const CampaignRules::Sentry& sentry, std::string_view kind, Length distance) {
  Siege siege = bare(sentry).raider(kind, 4 - to_double(distance));
  siege.tick();
  return siege.count<SentryFired>();
}

TEST(Pieces, EachSentryReachesWhatItsFiguresSay) {
  const Length hair = Length::from_raw(1);
  for (const CampaignRules::Card& card : cards_of(CardType::sentry)) {
    SCOPED_TRACE(card.name);
    const CampaignRules::Sentry& sentry = *card.sentry;
    EXPECT_EQ(shots_at(sentry, "dummy", sentry.range), 1);
    EXPECT_EQ(shots_at(sentry, "dummy", sentry.range + hair), 0);
    EXPECT_EQ(shots_at(sentry, "dummy", sentry.blind_range), 1);
    EXPECT_EQ(shots_at(sentry, "dummy", hair), sentry.blind_range > hair ? 0 : 1);
    EXPECT_EQ(shots_at(sentry, "kite", sentry.range), sentry.family == Family::cannon ? 0 : 1);
  }
}

TEST(Pieces, EachSentryFiresAsOftenAndAsHardAsItsFiguresSay) {
  constexpr int seconds = 600;
  for (const CampaignRules::Card& card : cards_of(CardType::sentry)) {
    SCOPED_TRACE(card.name);
    const CampaignRules::Sentry& sentry = *card.sentry;
    Siege siege = bare(sentry).raider("dummy", 4 + to_double(sentry.range));
    const std::vector<SentryFired> shots = siege.tick(seconds * second).all<SentryFired>();
    const auto fired = static_cast<double>(shots.size());
    const auto critical = static_cast<double>(std::count_if(
        shots.begin(), shots.end(), [](const SentryFired& shot) { return shot.critical; }));
    const double chance = to_double(sentry.critical) / 100;
    const double damage = sentry.pulses ? 0 : to_double(sentry.damage);
    EXPECT_NEAR(fired, seconds * to_double(sentry.fire_rate), 1 + fired / 50);
    EXPECT_NEAR(critical, fired * chance, 4 * std::sqrt(fired * chance));
    // The last shots may still be in the air.
    EXPECT_NEAR(siege.wounds(), (fired + critical) * damage, 3 * damage);
  }
}

/// All that a sentry card does to a slow column of raiders, and for the wizard meanwhile.
double worth_of(const CampaignRules::Card& card, const Power& power) {
  const auto set_up = [&](Rules& rules) {
    CampaignRules::Card& post = named(rules.campaign->cards, "post");
    post.sentry = card.sentry;
    post.power = card.power;
    rules.campaign->shop.upgrade = power;
    rules.max.mana = Mana::whole(10'000);
    named(rules.raiders, "walker").speed = exactly<Speed>(0.25);
  };
  Siege siege = yard_with(set_up).dusk().play("post").fight().raiders({"walker", 28, 17, 0.25});
  siege.edit([](State& state) { state.campaign.deck.back().rank = 1; }).tick(95 * second);
  double worth = siege.ward() + siege.mana();
  for (std::size_t row = 0; row < siege.state().raiders.size(); ++row) {
    worth += siege.wounds(row);
  }
  return worth;
}

TEST(Pieces, EveryClassHasACostAndEachOfItsCostsIsFeltByItsOwnCard) {
  for (const CampaignRules::Card& card : cards_of(CardType::sentry)) {
    const double plain = worth_of(card, {});
    for (const CampaignRules::Class& branch : card.sentry->classes) {
      int costs = 0;
      for (const Stat stat : all_of<Stat>()) {
        if (is_sentry_stat(stat) && branch.power.modifiers[stat] < Amount{}) {
          Power cost;
          cost.modifiers[stat] = branch.power.modifiers[stat];
          EXPECT_LT(worth_of(card, cost), plain) << branch.name << ": " << key_of(stat);
          ++costs;
        }
      }
      EXPECT_GT(costs, 0) << branch.name;
    }
  }
}

TEST(Pieces, EachClassShootsAtTheRaiderThatItAimsAt) {
  for (const CampaignRules::Class& branch : all_classes()) {
    Siege siege = yard_with([&](Rules& rules) {
      named(rules.campaign->cards, "post").sentry->classes.front().aim = branch.aim;
    });
    siege.dusk().play("post").fight();
    siege.edit([](State& state) { state.campaign.deck.back().branch = Branch::first; });
    // In the order of `Aim`: the nearest to the tower, the strongest and the weakest.
    siege.raiders({.x = -3.5, .hp = 500}).raiders({.x = 4, .hp = 900}).raiders({.x = 9, .hp = 100});
    EXPECT_EQ(siege.tick().all<RaiderHit>().at(0).id,
              siege.state().raiders.id[index_of(branch.aim)])
        << branch.name;
  }
}

/// The yard's aura, which adds half to damage, with the reach of `card`.
Siege under_aura(const CampaignRules::Card& card) {
  const auto give_reach = [&](Rules& rules) {
    named(rules.campaign->cards, "halo").aura = card.aura;
  };
  return yard_with(give_reach).dusk().play("halo", PlinthId{4});
}

TEST(Pieces, EachAuraCoversItsSpanAndAnyPlinthThatItConjures) {
  for (const CampaignRules::Card& card : cards_of(CardType::aura)) {
    const Siege covered = under_aura(card);
    int boosted = 0;
    for (std::size_t index = 0; index < covered.campaign().plinths.size(); ++index) {
      const auto plinth = static_cast<PlinthId>(index);
      boosted += Siege(covered).play("post", plinth).try_shot(plinth) == 30 ? 1 : 0;
    }
    EXPECT_EQ(boosted, std::min(card.aura->span, 6) + (card.aura->conjures ? 1 : 0)) << card.name;
  }
}

TEST(Pieces, EachAuraLastsItsNightsAndCrossesMapsOnlyIfItSaysSo) {
  for (const CampaignRules::Card& card : cards_of(CardType::aura)) {
    Siege siege = under_aura(card);
    int nights = 0;
    for (std::int32_t day = 1; day <= 6; ++day) {
      Siege tonight = siege.dusk(day);
      nights += tonight.play("post", PlinthId{4}).try_shot(PlinthId{4}) == 30 ? 1 : 0;
    }
    EXPECT_EQ(nights, std::min(card.aura->nights, card.aura->crosses_maps ? 6 : 3)) << card.name;
  }
}

void check_mire(const Siege& at_dusk, const CampaignRules::Terrain& mire) {
  const auto speed_at = [&](std::string_view kind, double x) {
    return std::abs(Siege(at_dusk).fight().raider(kind, x).tick(20).raider_x() - x) * 5;
  };
  const double middle = to_double(mire.from + mire.to) / 2;
  EXPECT_NEAR(speed_at("walker", middle), 1 - to_double(mire.percent) / 100, 0.001);
  EXPECT_NEAR(speed_at("kite", middle), 1, 0.001);
  EXPECT_NEAR(speed_at("walker", middle < 0 ? -31 : 31), 1, 0.001);
}

void check_ley_line(const Siege& at_dusk, const CampaignRules::Terrain& line) {
  int on_the_line = 0;
  for (std::size_t index = 0; index < at_dusk.campaign().plinths.size(); ++index) {
    const Length x = at_dusk.campaign().plinths[index].x;
    const auto shots_from = [&](double distance) {
      Siege siege = Siege(at_dusk).play("post", static_cast<PlinthId>(index)).fight();
      siege.raider("dummy", to_double(x) + (x < Length{} ? distance : -distance)).tick();
      return siege.count<SentryFired>();
    };
    const bool is_on = line.from <= x && x <= line.to;
    const double range = 10 + (is_on ? to_double(line.percent) / 10 : 0);
    EXPECT_EQ(shots_from(range - 0.01), 1) << to_string(x);
    EXPECT_EQ(shots_from(range + 0.01), 0) << to_string(x);
    on_the_line += is_on ? 1 : 0;
  }
  EXPECT_GT(on_the_line, 0);
}

TEST(Pieces, EachMapsTerrainSlowsWalkersOrLengthensRange) {
  constexpr std::array checks{check_mire, check_ley_line};
  static_assert(checks.size() == count_of<TerrainKind>);
  for (const CampaignRules::Map& map : shipped().maps) {
    check_in_play(map.power, Route::map);
    EXPECT_FALSE(map.terrain.empty()) << map.name;
    for (const CampaignRules::Terrain& terrain : map.terrain) {
      SCOPED_TRACE(map.name + "." + terrain.name);
      Siege siege = yard_with([&](Rules& rules) {
        rules.campaign->maps.front().plinths = map.plinths;
        rules.campaign->maps.front().terrain = {terrain};
      });
      checks.at(index_of(terrain.kind))(siege.dusk(), terrain);
    }
  }
}

}  // namespace
}  // namespace cataclysm::support
