// What a program can hand the library by a cast or a null pointer, and no file can.

#include <stdexcept>

#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/rules_file.hpp"

namespace cataclysm {
namespace {

template <KeyedEnum Enum>
Enum past_the_last() {
  return static_cast<Enum>(count_of<Enum>);
}

TEST(Misuse, ACommandWithNoEnumeratorIsRefusedAndChangesNothing) {
  const std::initializer_list<Command> commands{
      DoWork{past_the_last<Work>()}, ChooseSpell{past_the_last<Spell>()},
      Buy{past_the_last<Shelf>()},   ChooseClass{.branch = past_the_last<Branch>()},
      Hit{past_the_last<Attack>()},  Train{past_the_last<Talent>()}};
  for (const std::string& mode : built_in_rules()) {
    Game game(load_rules(mode), Seed{1});
    const StateHash before = game.hash();
    for (const Command& command : commands) {
      EXPECT_EQ(game.apply(command), Refusal::no_such_thing) << mode << " " << command.index();
    }
    EXPECT_EQ(game.hash(), before);
  }
}

TEST(Misuse, ASpellOrAWorkThatIsNoneHasNoTerms) {
  const Game game(load_rules("classic"), Seed{1});
  EXPECT_EQ(game.cast_refusal(past_the_last<Spell>()), Refusal::no_such_thing);
  EXPECT_THROW(game.terms(past_the_last<Spell>()), std::invalid_argument);
  EXPECT_THROW(game.terms(past_the_last<Work>()), std::invalid_argument);
}

TEST(Misuse, AHeadingThatIsNoneStandsStill) {
  Game still(load_rules("ascent"), Seed{1});
  Game misled = still;
  still.tick({});
  misled.tick({.heading = past_the_last<Heading>()});
  EXPECT_EQ(misled.hash(), still.hash());
}

TEST(Misuse, ABotNeedsAPolicy) {
  EXPECT_THROW(Bot(nullptr, Seed{1}), std::invalid_argument);
}

}  // namespace
}  // namespace cataclysm
