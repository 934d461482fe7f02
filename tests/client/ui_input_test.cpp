#include <optional>
#include <variant>

#include <gtest/gtest.h>

#include "ui/buttons.hpp"
#include "ui/focus.hpp"

namespace cataclysm::ui {
namespace {

constexpr glm::ivec2 window{1280, 720};

Context pointing_at(Button button) {
  return {.screen = Screen::playing, .size = window, .pointer = centre_of(button, window)};
}

template <class Kind>
Kind command_in(const Request& request) {
  return std::get<Kind>(std::get<Command>(request));
}

TEST(Buttons, AskForWhatTheyShow) {
  for (const Work work : all_of<Work>()) {
    EXPECT_EQ(command_in<DoWork>(request_of(button_of(work))).work, work);
  }
  for (const Spell spell : all_of<Spell>()) {
    EXPECT_EQ(command_in<ChooseSpell>(request_of(button_of(spell))).spell, spell);
  }
  EXPECT_EQ(std::get<AppRequest>(request_of(Button::potion)), AppRequest::drink);
  EXPECT_EQ(std::get<AppRequest>(request_of(Button::new_run)), AppRequest::new_run);
}

TEST(Buttons, EndOfAQuietNightLetsDawnCome) {
  EXPECT_EQ(label_of(Button::end_day, Phase::day), "End day");
  EXPECT_EQ(label_of(Button::end_day, Phase::quiet), "Let dawn come");
}

TEST(Pointer, ReachesTheFieldWhereTheWorkPanelIsHidden) {
  Context context = pointing_at(Button::rebuild);
  EXPECT_EQ(button_under_pointer(context, Phase::quiet), Button::rebuild);
  EXPECT_EQ(button_under_pointer(context, Phase::raid), std::nullopt);
  EXPECT_FALSE(panel_under_pointer(context, Phase::raid));

  context.work_panel_open = false;
  EXPECT_EQ(work_corner(context, Phase::day), WorkCorner::reminder);
  EXPECT_EQ(button_under_pointer(context, Phase::day), std::nullopt);
  EXPECT_FALSE(panel_under_pointer(context, Phase::day));
}

TEST(Pointer, IsCoveredByPanelsAndScreensButNotByTheField) {
  Context context{.screen = Screen::playing, .size = window, .pointer = {100, 100}};
  EXPECT_TRUE(panel_under_pointer(context, Phase::raid));
  context.pointer = {640, 100};
  EXPECT_FALSE(panel_under_pointer(context, Phase::raid));
  context.screen = Screen::paused;
  EXPECT_TRUE(panel_under_pointer(context, Phase::raid));
}

TEST(Pointer, OfASpectatorCanOnlyPause) {
  for (const Button button : {Button::brew, Button::moon_ward, Button::potion, Button::pause}) {
    Context context = pointing_at(button);
    context.spectating = "Watching steady";
    EXPECT_EQ(button_under_pointer(context, Phase::day).has_value(), button == Button::pause);
  }
}

class Focusing : public testing::Test {
 protected:
  std::optional<Request> press(Navigation step) { return focus.navigate(context, phase, step); }

  Focus focus;
  Context context{.screen = Screen::playing};
  Phase phase = Phase::day;
};

TEST_F(Focusing, AFullScreenStartsOnItsMainButton) {
  context.screen = Screen::start;
  EXPECT_EQ(std::get<AppRequest>(press(Navigation::activate).value()), AppRequest::begin);
  context.screen = Screen::paused;
  EXPECT_EQ(std::get<AppRequest>(press(Navigation::activate).value()), AppRequest::resume);
  context.screen = Screen::defeat;
  EXPECT_EQ(std::get<AppRequest>(press(Navigation::activate).value()), AppRequest::new_run);
}

TEST_F(Focusing, WrapsAroundBothWays) {
  context.screen = Screen::paused;
  press(Navigation::previous);
  EXPECT_EQ(focus.button(), Button::quit_from_pause);
  press(Navigation::next);
  EXPECT_EQ(focus.button(), Button::resume);
}

TEST_F(Focusing, TheWorkPanelActivatesNothingUntilItHasFocus) {
  EXPECT_FALSE(press(Navigation::activate));
  EXPECT_FALSE(press(Navigation::next));
  EXPECT_EQ(command_in<DoWork>(press(Navigation::activate).value()).work, Work::brew);
}

TEST_F(Focusing, TheFirstStepBackIsToTheEndOfTheDay) {
  press(Navigation::previous);
  EXPECT_EQ(focus.button(), Button::end_day);
}

TEST_F(Focusing, ARaidTakesTheFocusAway) {
  press(Navigation::previous);
  focus.follow(context, Phase::raid);
  EXPECT_FALSE(press(Navigation::activate));
}

TEST_F(Focusing, AClosedOrWatchedPanelTakesNoFocus) {
  context.work_panel_open = false;
  press(Navigation::next);
  EXPECT_EQ(focus.button(), std::nullopt);

  context = {.screen = Screen::playing, .spectating = "Watching steady"};
  press(Navigation::next);
  EXPECT_EQ(focus.button(), std::nullopt);
}

}  // namespace
}  // namespace cataclysm::ui
