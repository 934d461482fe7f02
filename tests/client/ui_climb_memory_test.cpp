#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "ascent/dungeon.hpp"
#include "ui/ascent/memory.hpp"

namespace cataclysm::ui {
namespace {

using testing::HasSubstr;

class RememberingAClimb : public testing::Test {
 protected:
  RememberingAClimb() {
    context.screen = Screen::playing;
    context.hints = true;
    memory.reset(game);
  }

  void pass(float seconds, const std::vector<Event>& events = {}) {
    memory.update(context, {game, game, 1, events}, seconds);
  }

  static std::string first_of(const std::string& set) {
    return narration::ascent_script().at(set).front();
  }

  Game game = support::Dungeon({"@....>"}).carrying({"clover"}).game();
  ItemKind clover = support::item_named(game.rules(), "clover");
  Context context;
  ClimbMemory memory;
};

TEST_F(RememberingAClimb, TheRefrainAndAMeetingWaitForNoOtherLine) {
  pass(0, {ItemTaken{.item = clover}, FloorReached{.floor = 2}});
  EXPECT_THAT(memory.recital.line(), HasSubstr(first_of("trapdoor.refrain")));
  EXPECT_EQ(memory.recital.earlier(), first_of("items.clover.taken"));

  pass(0, {FightBegan{.kind = support::monster_named(game.rules(), "bat")}});
  EXPECT_EQ(memory.recital.line(), first_of("monsters.bat.met"));
  pass(60);
  EXPECT_EQ(memory.recital.line(), first_of("monsters.bat.met"));
}

TEST_F(RememberingAClimb, ThePackRecallsAnItemsLessonExceptWhileItAnswersThePlayer) {
  context.screen = Screen::pack;
  pass(0);
  EXPECT_EQ(memory.pack_line(std::nullopt, game), "");
  EXPECT_EQ(memory.pack_line(clover, game), first_of("items.clover.taken"));
  pass(0, {Refused{Refusal::cannot_be_used}});
  EXPECT_EQ(memory.pack_line(clover, game), first_of("moments.cannot_be_used"));
  pass(60);
  EXPECT_EQ(memory.pack_line(clover, game), first_of("items.clover.taken"));
}

TEST_F(RememberingAClimb, OpeningThePackEndsItsHint) {
  memory.lessons.learn(ClimbLesson::walk);
  pass(0);
  ASSERT_EQ(memory.lessons.current(), ClimbLesson::pack);
  context.screen = Screen::pack;
  pass(0);
  EXPECT_NE(memory.lessons.current(), ClimbLesson::pack);
}

}  // namespace
}  // namespace cataclysm::ui
