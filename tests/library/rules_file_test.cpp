#include "cataclysm/rules_file.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/scratch_folder.hpp"
#include "support/stage.hpp"
#include "support/text.hpp"

namespace cataclysm::support {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class RulesFile : public testing::Test {
 protected:
  std::string figures_in(std::string_view text) const {
    return to_json(*load_rules(folder.write("mine.json", text)));
  }
  std::string faults_in(std::string_view text) const {
    return complaint([&] { figures_in(text); });
  }
  /// In a file that extends Classic and has `members` besides.
  std::string faults_with(const std::string& members) const {
    return faults_in(R"({"extends": "classic", )" + members + "}");
  }

  static std::string figures_after(const std::string& change) {
    return to_json(*classic({change}));
  }
  static std::string faults_after(const std::string& change) {
    return complaint([&] { classic({change}); });
  }

  ScratchFolder folder;
};

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

TEST_F(RulesFile, GivesOnlyWhatDiffersAtAnyDepth) {
  const std::string change =
      R"({"extends": "classic", "raid": {"events": {"void": {"mix": {"demon": 5}}}}})";
  EXPECT_EQ(figures_in(change), replaced(to_json(*classic()), R"("demon": 45)", R"("demon": 5)"));
}

TEST_F(RulesFile, ExtendsRelativeToItself) {
  folder.write("base/hard.json",
               R"({"extends": "Classic", "day": {"actions": 2}, "max": {"life": 50}})");
  const std::string child = folder.write(
      "mods/harder.json", R"({"extends": "../base/hard.json", "day": {"actions": 1}})");
  EXPECT_EQ(to_json(*load_rules(child, {"max.mana=60"})),
            to_json(*classic({"day.actions=1", "max.life=50", "max.mana=60"})));
}

TEST_F(RulesFile, AMisspeltModeToExtendIsItsOnlyFault) {
  const std::string faults = faults_in(R"({"extends": "campain", "campaign": {"acts": 2}})");
  EXPECT_THAT(faults, HasSubstr(R"(did you mean "campaign"?)"));
  EXPECT_THAT(faults, testing::Not(HasSubstr("lacks")));
}

TEST_F(RulesFile, WhatIsWrittenReadsBackTheSame) {
  const std::string written = figures_after("raiders.rogue.speed=3.141");
  EXPECT_EQ(figures_in(written), written);
}

TEST_F(RulesFile, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = figures_after("day.actions=4");
  const std::u16string wide =
      u"{\"extends\": \"classic\", \"description\": \"Алёшö 🜂\",\r\n\"day\": {\"actions\": 4}}";
  const std::string commented =
      "// mine\r{\"extends\": \"classic\", /* a \"quote\", } */\r\"day\": {\"actions\": 4}} // end";
  for (
      const std::string& text : std::vector<std::string>{
          "\xEF\xBB\xBF{\"extends\": \"classic\",\r\n\"day\": {\"actions\": 4}}\r\n", commented,
          R"({"extends": "classic", "description": "a // b \" ,}", "day": {"actions": 4,}, /* */ })",
          "{\"extends\": \"classic\", \"description\": \"caf\xE9\", \"day\": {\"actions\": 4}}",
          "{\"extends\":\xC2\xA0\"classic\", \"day\": {\"actions\": 4.0}}",
          R"({"day": {"actions": 0.4e1}, "extends": "classic"})", utf16(u"\uFEFF" + wide, false),
          utf16(u"\uFEFF" + wide, true), utf16(wide, false)}) {
    EXPECT_EQ(figures_in(text), clean) << text;
  }
}

TEST_F(RulesFile, NamesAndNumbersMayBeSpelledFreely) {
  const std::string clean = to_json(*classic());
  EXPECT_EQ(to_json(*load_rules("Classic")), clean);
  EXPECT_EQ(figures_after("raiders.villager.hp=34.0"), clean);
  EXPECT_EQ(figures_after(" spells.ember_bolt.cooldown = 2.2e-1 "), clean);
}

TEST_F(RulesFile, CanAddRaidersAndEventsInAnyOrder) {
  const std::string imp =
      R"("imp": {"hp": 9, "hp_per_day": 1, "damage": 2, "speed": 6, "radius": 0.3, "height": 0.5})";
  const std::string ogre = replaced(imp, "imp", "ogre");
  const std::string raid =
      R"("raid": {"events": {"imps": {"weight": 5, "extra": 9, "mix": {"imp": 1}}}})";
  const std::string figures =
      figures_in(R"({"extends": "classic", "raiders": {)" + imp + "," + ogre + "}," + raid + "}");
  EXPECT_THAT(figures, HasSubstr(R"("mix": {"demon": 0, "imp": 1, "ogre": 0,)"));
  EXPECT_EQ(figures_in(R"({"extends": "classic",)" + raid + R"(, "raiders": {)" + ogre + "," + imp +
                       "}}"),
            figures);
}

TEST_F(RulesFile, AMisspeltKeyNamesThePlaceAndTheNearestName) {
  EXPECT_EQ(
      faults_after("spells.ember_bolt.damge=30"),
      R"(--set spells.ember_bolt.damge: unknown key; did you mean "spells.ember_bolt.damage"?)");
  EXPECT_THAT(faults_with("\n\n\"wizzard\": {}"),
              HasSubstr(R"(mine.json:3: wizzard: unknown key; did you mean "wizard"?)"));
  EXPECT_THAT(faults_after("ember_bolt.damage=30"),
              HasSubstr(R"(did you mean "spells.ember_bolt"?)"));
  EXPECT_THAT(faults_after("raiders.vilager.hp=30"),
              HasSubstr(R"(did you mean "raiders.villager"?)"));
  EXPECT_THAT(faults_after("raid.events.void.mix.deamon=3"),
              HasSubstr(R"(did you mean "raid.events.void.mix.demon"?)"));
  EXPECT_THAT(complaint([] { load_rules("clasic"); }), HasSubstr(R"(did you mean "classic"?)"));
}

TEST_F(RulesFile, EveryFaultIsNamedAtOnceWithItsLineAndWhatIsAllowed) {
  const std::string faults = faults_in(R"({
    "extends": "mine.json",
    "day": {"actions": 3,
            "actions": 4},
    "start": {"life": "lots", "herbs": 2.5},
    "night": {"raid_chance": 85},
    "raiders": {"rogue": {"hp": -48
    }},
    "raid": {"events": {"void": {"mix": {"demon": 0, "voidling": 0}}}},
    "spells": {"ember_bolt": {"cooldown": 0,22}}
  })");
  EXPECT_THAT(
      lines_of(faults),
      ElementsAre(
          HasSubstr("mine.json:2: extends: a cycle"),
          HasSubstr("mine.json:4: day.actions: given twice, first on line 3"),
          HasSubstr(
              R"(mine.json:5: start.life: expected a number from 1 to 100000, got the text "lots")"),
          HasSubstr("mine.json:5: start.herbs: expected a whole number from 0 to 10000, got 2.5"),
          HasSubstr("mine.json:6: night.raid_chance: expected a number from 0 to 1, got 85"),
          HasSubstr("mine.json:7: raiders.rogue.hp: expected a number from 1 to 100000, got -48"),
          HasSubstr("mine.json:9: raid.events.void.mix: the weights are all 0"),
          AllOf(HasSubstr("mine.json:10: spells.ember_bolt.cooldown: expected a number"),
                HasSubstr("write decimals with a point"))));
}

TEST_F(RulesFile, FaultsAreInOrderOfFileAndLineWithOverridesLast) {
  folder.write("base.json", R"({"extends": "classic",
    "spells": {"moon_ward": {"ward": -1}},
    "max": {"life": -1}})");
  const std::string mine = folder.write("mine.json", R"({"extends": "base.json",
    "colour": 1,
    "potion": {"life": -1, "sanity": -1},
    "start": {"mana": -1}})");
  EXPECT_THAT(
      lines_of(complaint([&] { load_rules(mine, {"start.life=-1"}); })),
      ElementsAre(HasSubstr("base.json:2: spells.moon_ward.ward"),
                  HasSubstr("base.json:3: max.life"), HasSubstr("mine.json:2: colour"),
                  HasSubstr("mine.json:3: potion.life"), HasSubstr("mine.json:3: potion.sanity"),
                  HasSubstr("mine.json:4: start.mana"), HasSubstr("--set start.life")));
}

TEST_F(RulesFile, FiguresMustFitTogether) {
  EXPECT_THAT(faults_after("dawn.after_raid.herbs_min=2"),
              HasSubstr("dawn.after_raid: herbs_min must not be more"));
  EXPECT_THAT(
      faults_with(
          R"("raid": {"events": {"void": {"weight": 0}, "rogues": {"weight": 0}, "villagers": {"weight": 0}}})"),
      HasSubstr("raid: the events' weights are all 0"));
}

TEST_F(RulesFile, ALongerCycleIsShownWhole) {
  folder.write("other.json", R"({"extends": "./mine.json"})");
  EXPECT_THAT(faults_in(R"({"extends": "other.json"})"),
              testing::ContainsRegex("a cycle.*mine.json -> .*other.json -> .*mine.json"));
}

TEST_F(RulesFile, AFileOfTheWrongShapeSaysWhatWasExpected) {
  EXPECT_THAT(faults_in(R"({"day": {"actions": 4}})"), HasSubstr(R"(add "extends": "classic")"));
  EXPECT_THAT(faults_in("[1]"), HasSubstr("expected an object"));
  EXPECT_THAT(faults_in(" // nothing\n"), HasSubstr("is empty"));
  EXPECT_THAT(faults_in("{\n\"day\": {\"actions\" 4}}"),
              HasSubstr("mine.json:2: day.actions: not valid JSON"));
  EXPECT_THAT(faults_in(std::string(100, '\0')), HasSubstr("is not text"));
  EXPECT_THAT(faults_in(R"({"extends": "gone.json"})"),
              HasSubstr("gone.json: cannot be read: No such file"));
  EXPECT_THAT(faults_with(R"("raiders": 7)"), HasSubstr("raiders: expected an object, got 7"));
  EXPECT_THAT(faults_after("day=4"),
              HasSubstr("--set day: expected an object with the keys actions"));
  EXPECT_THAT(faults_after("day.actions"), HasSubstr("expected a figure and its value"));
  EXPECT_THAT(complaint([this] { load_rules(folder.path()); }), HasSubstr("Is a directory"));
}

TEST_F(RulesFile, AFigureTooFineSaysWhatItWasRoundedTo) {
  std::vector<Diagnostic> notes;
  const SharedRules rules =
      load_rules("classic", {"raid.windup=0.405", "raid.reach=0.4000049"}, &notes);
  EXPECT_EQ(to_string(rules->raid.windup), "0.41");
  ASSERT_EQ(notes.size(), 2);
  EXPECT_THAT(to_string(notes[0]), HasSubstr("raid.reach: 0.4000049 was rounded to 0.4,"));
  EXPECT_THAT(to_string(notes[1]), HasSubstr("raid.windup: 0.405 was rounded to 0.41,"));
}

TEST_F(RulesFile, TooLargeOrTooDeepIsRefused) {
  EXPECT_THAT(faults_in(std::string(1'100'000, ' ')), HasSubstr("larger than the 1 MiB"));
  EXPECT_THAT(faults_in(std::string(500'000, '[')), HasSubstr("nested more than 32 levels"));
  EXPECT_THAT(complaint([] { load_rules("/dev/zero"); }), HasSubstr("larger than the 1 MiB"));
  for (int link = 0; link < 20; ++link) {
    folder.write(std::to_string(link) + ".json",
                 R"({"extends": ")" + std::to_string(link + 1) + R"(.json"})");
  }
  EXPECT_THAT(faults_in(R"({"extends": "0.json"})"), HasSubstr("more than 16 files deep"));
}

TEST_F(RulesFile, CanBeGivenAsTextAndChangedAfterwards) {
  const SharedRules parsed = parse_rules(R"({"extends": "classic", "day": {"actions": 5}})");
  EXPECT_EQ(to_json(*with_overrides(*parsed, {"start.lore=2"})),
            to_json(*classic({"day.actions=5", "start.lore=2"})));
  EXPECT_THAT(complaint([&] { with_overrides(*parsed, {"start.lore=-1"}); }),
              HasSubstr("--set start.lore: expected a whole number from 0"));
}

TEST_F(RulesFile, AStartAboveItsMaximumIsNoted) {
  std::vector<Diagnostic> notes;
  load_rules("classic", {"start.life=150"}, &notes);
  ASSERT_EQ(notes.size(), 1);
  EXPECT_EQ(to_string(notes[0]), "start.life: 150 is more than max.life, so a run starts with 100");
}

TEST_F(RulesFile, AMisplacedKeyIsToldWhereItBelongs) {
  EXPECT_THAT(faults_with(R"("day.actions": 4)"), HasSubstr(R"(an object: "day": {...})"));
  EXPECT_THAT(faults_after("cooldown=1"),
              AllOf(HasSubstr("spells.ember_bolt.cooldown"), HasSubstr("void_lance.cooldown")));
  EXPECT_THAT(faults_after("description=3"), HasSubstr("expected a figure"));
}

}  // namespace
}  // namespace cataclysm::support
