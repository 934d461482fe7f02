#include "cataclysm/save.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/inspect.hpp"
#include "cataclysm/rules_file.hpp"

#include "support/scratch_folder.hpp"
#include "support/text.hpp"
#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

using testing::HasSubstr;

Game mid_fight() {
  Trial trial(Stage({"spells.ember_bolt.damage=31.5"}).raider("voidling", 9).raider("demon", -3));
  return trial.tick(10, {.jump = true, .cast = true, .aim = point(9, 4)}).game();
}

std::string refusal_of(std::string_view old_text, std::string_view new_text) {
  return complaint([&] { parse_save(replaced(to_save(mid_fight()), old_text, new_text)); });
}

TEST(Save, CarriesTheStateAndItsOwnRules) {
  const ScratchFolder folder;
  const Game saved = mid_fight();
  const Game loaded = load_save(folder.write("run.save", to_save(saved)));
  EXPECT_FALSE(first_difference(saved.rules(), saved.state(), loaded.state()));
  EXPECT_EQ(to_json(loaded.rules()), to_json(saved.rules()));
}

TEST(Save, SurvivesBeingSavedAgainByAnEditor) {
  const std::string edited =
      "\xEF\xBB\xBF" +
      replaced(replaced(to_save(mid_fight()), "\n", "\r\n\t"), R"("day": 1,)", R"("day": 1.0,)");
  EXPECT_EQ(parse_save(edited).hash(), mid_fight().hash());
}

TEST(Save, AChangedValueFailsTheChecksum) {
  EXPECT_THAT(refusal_of(R"("banished": 0)", R"("banished": 7)"),
              HasSubstr("checksum: does not match"));
  EXPECT_THAT(refusal_of(R"("damage": 31.5)", R"("damage": 99)"),
              HasSubstr("checksum: does not match"));
}

TEST(Save, AnImpossibleValueIsNamed) {
  EXPECT_THAT(refusal_of(R"("hp": 45,)", R"("hp": 9000,)"),
              HasSubstr("raiders[0].hp must be from 0.001 to 45, but is 9000"));
  EXPECT_THAT(refusal_of(R"("kind": "demon")", R"("kind": "dragon")"),
              HasSubstr("state.raiders[1].kind: unknown kind"));
  EXPECT_THAT(refusal_of(R"("phase": "raid")", R"("phase": "day")"),
              HasSubstr("no raiders or bolts outside a raid"));
}

TEST(Save, ANewerVersionOrAnotherKindOfFileIsRefused) {
  EXPECT_THAT(refusal_of(R"("version": 1)", R"("version": 2)"), HasSubstr("made by a newer"));
  EXPECT_THAT(refusal_of("cataclysm-save", "cataclysm-replay"),
              HasSubstr("not a cataclysm-save file"));
}

TEST(Save, EveryTruncationIsRefused) {
  const std::string text = to_save(mid_fight());
  for (std::size_t length = 0; length + 1 < text.size(); length += 37) {
    EXPECT_THROW(parse_save(text.substr(0, length)), InputError) << length;
  }
}

TEST(State, AnImpossibleOneCannotBeResumed) {
  State state = mid_fight().state();
  state.wizard.life = Points::whole(101);
  state.raiders.kind[0] = RaiderKind{200};
  EXPECT_THAT(lines_of(complaint([&] { Game(classic(), state); })),
              testing::ElementsAre(HasSubstr("wizard.life must be from 0 to 100"),
                                   HasSubstr("raiders[0].kind")));
}

TEST(State, ADifferenceIsNamedByItsField) {
  const Game game = mid_fight();
  State changed = game.state();
  changed.raiders.windup[1] += one_tick;
  const Difference difference = first_difference(game.rules(), game.state(), changed).value();
  EXPECT_EQ(difference.path, "raiders[1].windup");
  EXPECT_EQ(difference.expected, "0.31");
  EXPECT_EQ(difference.actual, "0.32");
  EXPECT_NE(hash_of(game.rules(), changed), game.hash());
}

TEST(State, TheHashIgnoresUnusedRowsButNotTheOrderOfUsedOnes) {
  const Game game = mid_fight();
  State littered = game.state();
  littered.raiders.hp[200] = Points::whole(5);
  EXPECT_EQ(hash_of(game.rules(), littered), game.hash());

  State swapped = game.state();
  std::swap(swapped.raiders.x[0], swapped.raiders.x[1]);
  EXPECT_NE(hash_of(game.rules(), swapped), game.hash());
}

TEST(State, FieldsAtZeroAddNothingToTheHash) {
  EXPECT_EQ(hash_of(*classic(), State{}), StateHash{});
}

TEST(State, KindsThatNeverAppearChangeNoHash) {
  const SharedRules enlarged = parse_rules(R"({"extends": "classic",
      "raiders": {"acolyte": {"hp": 9, "hp_per_day": 1, "damage": 1, "speed": 1, "radius": 0.5,
                              "height": 1}},
      "raid": {"events": {"ambush": {"weight": 0, "extra": 0, "mix": {"acolyte": 1}}}}})");
  Game plain(classic(), Seed{4});
  Game other(enlarged, Seed{4});
  while (plain.awaits() != Awaits::nothing) {
    for (Game* game : {&plain, &other}) {
      game->apply(EndDay{});
      game->tick({});
    }
    ASSERT_EQ(other.hash(), plain.hash()) << plain.state().tick;
  }
}

}  // namespace
}  // namespace cataclysm::support
