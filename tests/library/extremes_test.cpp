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

#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

using Overrides = std::vector<std::string>;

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

}  // namespace
}  // namespace cataclysm::support
