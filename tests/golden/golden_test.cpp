#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/files.hpp"
#include "cataclysm/inspect.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "golden/seeds.hpp"
#include "golden/transcript.hpp"
#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::golden {
namespace {

using testing::HasSubstr;
using testing::Optional;
using testing::StartsWith;

constexpr std::string_view advice =
    "\nscripts/balance shows what the change does to balance. If it is meant, run scripts/golden "
    "and say why in the commit.";

std::string stored(const std::filesystem::path& path) {
  return read_file(path, largest_file);
}

TEST(Golden, EachSeedPlaysAsItsTranscriptSays) {
  for (const GoldenSeed& seed : golden_seeds()) {
    const std::optional<std::string> difference =
        first_difference(stored(seed.path()), seed.transcript());
    EXPECT_FALSE(difference) << seed.path().string() << ": " << *difference << advice;
  }
}

TEST(Golden, ManyMoreRunsEndAsTheyDid) {
  for (const Endings& endings : golden_endings()) {
    EXPECT_EQ(endings.text(), stored(endings.path())) << advice;
  }
}

TEST(Golden, TheTranscriptsShowEveryPartOfClassic) {
  std::string all;
  for (const GoldenSeed& seed : golden_seeds()) {
    all += seed.mode == "classic" ? stored(seed.path()) : "";
  }
  for (const char* part :
       {"action=brew",      "action=research",   "action=rebuild", "action=wards",
        "action=anchor",    "kind=quiet",        "kind=villagers", "kind=void\n",
        "kind=rogues",      "kind=demon",        "kind=voidling",  "source=ember_bolt",
        "source=moon_ward", "source=void_lance", "target=tower",   "target=wizard",
        "> drink",          "wizard.rise",       "outcome=tower",  "outcome=life",
        "outcome=sanity"}) {
    EXPECT_NE(all.find(part), std::string::npos) << part;
  }
}

/// The first tick at which the states of two runs differ, found the slow and certain way.
std::int64_t tick_of_parting(Game a, Game b, const SharedPolicy& policy) {
  Bot bot_a(policy, a.state().seed);
  Bot bot_b(policy, b.state().seed);
  while (a.hash() == b.hash() && a.awaits() != Awaits::nothing) {
    bot_a.step(a);
    bot_b.step(b);
  }
  return a.state().tick;
}

TEST(Golden, ASummaryNoticesAChangeThatOnlyAFightShows) {
  const auto summary_with = [](const std::string& change) {
    return summarise(
        Game(load_rules("campaign", {"campaign.acts=1", "campaign.nights_per_act=1", change}),
             Seed{1}),
        load_policy("steady"));
  };
  EXPECT_THAT(first_difference(summary_with("campaign.shards.per_threat=1"),
                               summary_with("campaign.shards.per_threat=9")),
              Optional(HasSubstr("bars")));
}

TEST(Golden, AFailureNamesTheFirstDifferingTickAndField) {
  const SharedPolicy policy = load_policy("idle");
  const auto game_with = [](const std::string& change) {
    return Game(support::classic({"night.raid_chance=1", "raid.events.void.weight=0",
                                  "raid.events.rogues.weight=0", change}),
                Seed{1});
  };
  const Game usual = game_with("day.actions=3");
  const std::string golden = transcribe(usual, policy);
  EXPECT_EQ(first_difference(golden, golden), std::nullopt);

  // Most of these first show in a tick with no event.
  for (const auto& [change, field] :
       {std::pair{"raid.notice=4.5", "raider#"},
        {"raid.windup=0.41", ".windup is 0.41, but the golden has 0.4"},
        {"raid.patience=1", "raider#"},
        {"raiders.villager.speed=2.401", ".x is"},
        {"raid.sanity_loss=9", "wizard.sanity is 70, but the golden has 71"}}) {
    const Game changed = game_with(change);
    const std::string tick = std::to_string(tick_of_parting(usual, changed, policy));
    EXPECT_THAT(first_difference(golden, transcribe(changed, policy)),
                Optional(AllOf(StartsWith("tick " + tick + ": "), HasSubstr(field))))
        << change;
  }
  EXPECT_THAT(first_difference(golden, support::replaced(golden, "hash = ", "hash = f")),
              Optional(StartsWith("tick 0: the run has \"hash = f")));
}

}  // namespace
}  // namespace cataclysm::golden
