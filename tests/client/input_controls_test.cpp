#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

#include "input/held_controls.hpp"

namespace cataclysm::input {
namespace {

constexpr Key a{GLFW_KEY_A};
constexpr Key d{GLFW_KEY_D};
constexpr Key left_arrow{GLFW_KEY_LEFT};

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
  controls.press(pointer_button, Action::cast);
  controls.press(a, Action::drink);
  EXPECT_EQ(next(controls), (Controls{.drink = true, .cast = true}));
  EXPECT_EQ(next(controls), (Controls{.cast = true}));
  EXPECT_EQ(next(controls, Phase::day), Controls{});
}

TEST(Bindings, ArrowsAndSpaceWorkMenusOnlyOutsidePlay) {
  const KeyChanged space{Key{GLFW_KEY_SPACE}, true};
  EXPECT_EQ(navigation_for(space, ui::Screen::start), ui::Navigation::activate);
  EXPECT_EQ(navigation_for(space, ui::Screen::playing), std::nullopt);
  EXPECT_EQ(navigation_for(space, ui::Screen::defeat), std::nullopt);
  EXPECT_EQ(navigation_for({Key{GLFW_KEY_UP}, true}, ui::Screen::paused), ui::Navigation::previous);
  EXPECT_EQ(navigation_for({Key{GLFW_KEY_TAB}, true, true}, ui::Screen::playing),
            ui::Navigation::previous);
}

}  // namespace
}  // namespace cataclysm::input
