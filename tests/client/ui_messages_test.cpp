#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/listener.hpp"
#include "cataclysm/rules_file.hpp"

#include "ui/messages.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr const char* omen = "A raid tonight would break your mind";

/// A game, and the messages that it gives rise to.
struct Narrated {
  explicit Narrated(const std::vector<std::string>& overrides = {})
      : game(load_rules("classic", overrides), Seed{1}) {
    messages.reset(game);
    messages.update(game, {}, 0);
  }

  void apply(const Command& command) {
    EventLog log;
    game.apply(command, &log);
    messages.update(game, log.events(), 0);
  }

  void hear(const Event& event) { messages.update(game, {&event, 1}, 0.01F); }

  std::vector<std::string> notices() const {
    std::vector<std::string> texts;
    for (const Message& notice : messages.notices()) {
      texts.push_back(notice.text);
    }
    return texts;
  }

  Game game;
  Messages messages;
};

TEST(Messages, AnnounceTheFirstDayAndThenGo) {
  Narrated run;
  EXPECT_EQ(run.messages.banner().value().text, "Day One");
  run.messages.update(run.game, {}, 10);
  EXPECT_FALSE(run.messages.banner());
}

TEST(Messages, TellOfAQuietNightAndOfDawnsGifts) {
  Narrated run({"night.raid_chance=0"});
  run.apply(EndDay{});
  EXPECT_EQ(run.messages.banner().value().text, "Quiet night");

  run.hear(Dawned{.day = 2, .gifts = {.stone = 3}});
  const Message& dawn = run.messages.banner().value();
  EXPECT_EQ(dawn.text, "Day Two");
  ASSERT_THAT(dawn.gains, SizeIs(1));
  EXPECT_EQ(dawn.gains[0].resource, Resource::stone);
  EXPECT_EQ(dawn.gains[0].value, 3);
}

TEST(Messages, ClaimNoFigureForAGainThatFilledItsBar) {
  Narrated run({"start.tower=70"});
  run.apply(DoWork{Work::rebuild});
  EXPECT_FALSE(run.messages.notices().back().gains.at(0).fills);
  run.apply(DoWork{Work::rebuild});
  EXPECT_TRUE(run.messages.notices().back().gains.at(0).fills);
}

TEST(Messages, NameTheRaidsEventAndItsToll) {
  Narrated run({"night.raid_chance=1", "raid.events.void.weight=0", "raid.events.rogues.weight=0"});
  run.apply(EndDay{});
  EXPECT_THAT(run.messages.banner().value().text, HasSubstr("Villagers"));
  EXPECT_THAT(run.messages.banner().value().detail, HasSubstr("6 raiders"));
  EXPECT_THAT(run.messages.banner().value().detail, HasSubstr("9 Mind"));
}

TEST(Messages, TellOfWorkShortagesAndTheLance) {
  Narrated run({"start.lore=1", "start.stone=0"});
  run.apply(DoWork{Work::research});
  run.apply(DoWork{Work::rebuild});
  EXPECT_THAT(run.notices(), testing::UnorderedElementsAre("Spell researched", "Not enough stone",
                                                           HasSubstr("Void Lance unlocked")));
}

TEST(Messages, AHeldCastMakesOneSteadyLineOfEachKind) {
  Narrated run;
  for (int tick = 0; tick < 300; ++tick) {
    run.hear(SpellCast{.spell = Spell::ember_bolt});
    run.hear(Refused{Refusal::short_of_mana});
  }
  ASSERT_THAT(run.notices(), ElementsAre("Ember Bolt", "Not enough mana"));
  EXPECT_EQ(run.messages.notices().back().opacity(), 1);
}

TEST(Messages, AreSilentAboutCooldowns) {
  Narrated run;
  run.hear(Refused{Refusal::cooling_down});
  EXPECT_THAT(run.notices(), IsEmpty());
}

TEST(Messages, WarnExactlyWhileARaidWouldEndTheRun) {
  EXPECT_THAT(Narrated({"start.sanity=9.001"}).notices(), IsEmpty());
  EXPECT_THAT(Narrated({"start.sanity=9", "night.raid_chance=0"}).notices(), IsEmpty());

  Narrated run({"start.sanity=9"});
  run.messages.update(run.game, {}, 60);
  EXPECT_THAT(run.notices(), ElementsAre(omen));
  run.apply(DoWork{Work::anchor});
  EXPECT_THAT(run.notices(), ElementsAre("Sanity anchored"));
}

TEST(Messages, AreFewAndNeverCrowdOutTheWarning) {
  Narrated run({"start.sanity=9"});
  run.hear(PotionDrunk{});
  run.hear(SpellUnlocked{Spell::void_lance});
  run.hear(Refused{Refusal::no_actions});
  EXPECT_THAT(run.notices(), SizeIs(Messages::max_notices));
  EXPECT_THAT(run.notices(), Contains(omen));
  EXPECT_THAT(run.notices(), Contains("No actions left"));
}

TEST(Wording, KeepsFiguresShort) {
  EXPECT_EQ(figure_text(18), "18");
  EXPECT_EQ(figure_text(2.5), "2.5");
  EXPECT_EQ(figure_text(0.001), "0.001");
  EXPECT_EQ(figure_text(999.7), "1000");
  EXPECT_EQ(figure_text(12'345), "12.3k");
  EXPECT_EQ(figure_text(999'900), "1M");
  EXPECT_EQ(figure_text(2'147'483'647), "2.15B");
}

TEST(Wording, TheLivingNeverReadZeroAndManaIsNeverOverstated) {
  EXPECT_EQ(holding_text(Resource::life, 0.001), "1");
  EXPECT_EQ(holding_text(Resource::life, 0), "0");
  EXPECT_EQ(holding_text(Resource::life, -0.5), "0");
  EXPECT_EQ(holding_text(Resource::mana, 7.99), "7");
}

TEST(Wording, SpellsOutDaysAndInventedNames) {
  EXPECT_EQ(day_in_words(19), "Day Nineteen");
  EXPECT_EQ(day_in_words(40), "Day Forty");
  EXPECT_EQ(day_in_words(99), "Day Ninety-Nine");
  EXPECT_EQ(day_in_words(100), "Day 100");
  EXPECT_EQ(title_case("bone_lords"), "Bone Lords");
  EXPECT_EQ(counted(1, "raider"), "1 raider");
}

}  // namespace
}  // namespace cataclysm::ui
