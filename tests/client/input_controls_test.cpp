#include <gtest/gtest.h>

#include "ascent/dungeon.hpp"
#include "input/gamepad.hpp"
#include "input/held_controls.hpp"
#include "input/navigation.hpp"
#include "input/stepper.hpp"

namespace cataclysm::input {
namespace {

constexpr Key a = key_at('A');
constexpr Key d = key_at('D');
constexpr Key left_arrow = Key::left;

Controls next(HeldControls& controls, Phase phase = Phase::raid) {
  return controls.take({}, phase);
}

TEST(HeldControls, ATapShorterThanATickCountsOnce) {
  HeldControls controls;
  controls.press(a, Action::jump);
  controls.release(a);
  EXPECT_TRUE(next(controls).jump);
  EXPECT_FALSE(next(controls).jump);
}

TEST(HeldControls, TheLaterDirectionWinsUntilItIsReleased) {
  HeldControls controls;
  controls.press(a, Action::left);
  controls.press(d, Action::right);
  EXPECT_EQ(next(controls).move, Move::right);
  EXPECT_EQ(next(controls).move, Move::right);
  controls.release(d);
  EXPECT_EQ(next(controls).move, Move::left);
}

TEST(HeldControls, AnActionLastsWhileAnyOfItsKeysIsDown) {
  HeldControls controls;
  controls.press(a, Action::left);
  controls.press(left_arrow, Action::left);
  next(controls);
  controls.release(a);
  EXPECT_EQ(next(controls).move, Move::left);
  controls.release_all();
  EXPECT_EQ(next(controls).move, Move::stand);
}

TEST(HeldControls, HoldingRepeatsACastInARaidButNeverAPotion) {
  HeldControls controls;
  controls.press(Key::mouse_left, Action::cast);
  controls.press(a, Action::drink);
  EXPECT_EQ(next(controls), (Controls{.drink = true, .cast = true}));
  EXPECT_EQ(next(controls), (Controls{.cast = true}));
  EXPECT_EQ(next(controls, Phase::day), Controls{});
}

TEST(Navigation, ArrowsAndSpaceWorkMenusOnlyOutsidePlay) {
  EXPECT_EQ(menu_navigation({Key::space, true}), Navigation::activate);
  EXPECT_EQ(panel_navigation({Key::space, true}, true), std::nullopt);
  EXPECT_EQ(panel_navigation({Key::up, true}, true), std::nullopt);
  EXPECT_EQ(panel_navigation({Key::tab, true, true}, false), Navigation::previous);
  EXPECT_EQ(panel_navigation({Key::pad_a, true}, false), std::nullopt);
  EXPECT_EQ(panel_navigation({Key::pad_a, true}, true), Navigation::activate);
}

TEST(Keys, EachHasANameOfItsOwn) {
  for (const std::string& name : key_names()) {
    EXPECT_EQ(name_of(key_named(name).value()), name);
  }
}

TEST(Keys, AreLabelledWithTheCapitalThatTheLayoutPrints) {
  KeyLabels labels;
  EXPECT_EQ(labels.of(a), "A");
  for (const auto& [printed, label] : {std::pair("q", "Q"),
                                       {"ф", "Ф"},
                                       {"ы", "Ы"},
                                       {"ё", "Ё"},
                                       {"ù", "Ù"},
                                       {"ß", "ß"},
                                       {"λ", "Λ"},
                                       {"ก", "ก"}}) {
    labels.relabel(a, printed);
    EXPECT_EQ(labels.of(a), label);
  }
}

class PluggedIn : public testing::Test {
 protected:
  PluggedIn() { pad.read(GamepadState{}); }

  Gamepad pad;
};

TEST_F(PluggedIn, DriftingSticksAndTriggersDoNothing) {
  for (const float drift : {0.1F, -0.25F, 0.27F}) {
    const GamepadState worn{.left_stick = {drift, drift},
                            .right_stick = {drift, -drift},
                            .right_trigger = -1 + std::abs(drift)};
    EXPECT_EQ(pad.read(worn).size(), 0);
  }
}

TEST_F(PluggedIn, AStickThatTremblesAtTheThresholdPressesOnce) {
  std::size_t events = 0;
  for (const float push : {0.56F, 0.54F, 0.57F, 0.5F}) {
    events += pad.read(GamepadState{.left_stick = {push, 0}}).size();
  }
  EXPECT_EQ(events, 1);
}

TEST_F(PluggedIn, TheRightStickAimsWithYUp) {
  const std::vector<Event> events = pad.read(GamepadState{.right_stick = {0, -0.8F}});
  EXPECT_EQ(std::get<StickAimed>(events.at(0)).direction, glm::vec2(0, 1));
}

TEST_F(PluggedIn, UnpluggingLetsGoOfEverythingAndSaysSo) {
  pad.read(GamepadState{.right_trigger = 1});
  const std::vector<Event> events = pad.read(std::nullopt);
  ASSERT_EQ(events.size(), 2);
  EXPECT_EQ(std::get<KeyChanged>(events[0]).key, Key::pad_right_trigger);
  EXPECT_FALSE(std::get<KeyChanged>(events[0]).down);
  EXPECT_TRUE(std::holds_alternative<GamepadLost>(events[1]));
  EXPECT_EQ(pad.read(std::nullopt).size(), 0);
}

TEST(Gamepad, AnAxisThatIsStuckFromTheStartPressesNothing) {
  Gamepad pad;
  const GamepadState stuck{.left_stick = {1, 0}};
  EXPECT_EQ(pad.read(stuck).size() + pad.read(stuck).size(), 0);
}

class Stepping : public testing::Test {
 protected:
  void tap(Heading heading, int times = 1) {
    for (int done = 0; done < times; ++done) {
      stepper.press(a, heading);
      stepper.release(a);
    }
  }
  Tile walk(int ticks = 3 * ticks_per_second) {
    for (int tick = 0; tick < ticks; ++tick) {
      game.tick({.heading = stepper.take(game.ascent().value())});
    }
    return game.state().ascent.climber.walker.next;
  }

  Game game = support::Dungeon({"@.....", "###.##", "###.#>", "###..."}).game();
  Stepper stepper;
};

TEST_F(Stepping, ATapMakesOneStepEvenIfItComesDuringAnother) {
  tap(Heading::east);
  walk(5);
  tap(Heading::east);
  EXPECT_EQ(walk(), (Tile{2, 0}));
}

TEST_F(Stepping, OnlyTwoTapsWaitAndOneAtAWallIsForgotten) {
  tap(Heading::east, 5);
  EXPECT_EQ(walk(), (Tile{2, 0}));
  tap(Heading::south);
  tap(Heading::east);
  EXPECT_EQ(walk(), (Tile{3, 0}));
}

TEST_F(Stepping, ACornerCanBePressedEarly) {
  stepper.press(d, Heading::east);
  stepper.press(a, Heading::south);
  EXPECT_EQ(walk(115), (Tile{3, 2}));
}

TEST_F(Stepping, NoTapIsCarriedUpALadder) {
  game = support::Dungeon({"@>."}).game();
  tap(Heading::east, 2);
  walk(50);
  EXPECT_EQ(game.state().ascent.floor.number, 2);
  EXPECT_EQ(walk(1), game.state().ascent.floor.arrival);
}

TEST(Headings, TheDPadLeadsUnlessItIsBoundInsideTheTower) {
  Bindings bindings = Bindings::standard();
  EXPECT_EQ(heading_for(Key::pad_left, bindings), Heading::west);
  bindings.bind({Action::flee, 3}, Key::pad_left);
  EXPECT_EQ(heading_for(Key::pad_left, bindings), Heading::none);
  EXPECT_EQ(bindings.action_for(Key::pad_left), Action::left);
}

}  // namespace
}  // namespace cataclysm::input
