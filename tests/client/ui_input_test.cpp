#include <gtest/gtest.h>

#include "support/stage.hpp"
#include "ui/buttons.hpp"
#include "ui/focus.hpp"

namespace cataclysm::ui {
namespace {

using input::Navigation;

template <class Kind>
Kind command_in(const std::optional<Request>& request) {
  return std::get<Kind>(std::get<Command>(request.value()));
}

class Hud : public testing::Test {
 protected:
  Widgets widgets() const { return widgets_of(context, game); }

  std::optional<Request> click(Button button) {
    context.pointer = Layout(context).of(button).centre();
    const Widgets all = widgets();
    const Widget* const widget = widget_under_pointer(all, context);
    return widget == nullptr ? std::nullopt : widget->request;
  }

  std::optional<Request> press(Navigation step) {
    focus.follow(context, widgets());
    return focus.navigate(widgets(), step);
  }

  Context context{.screen = Screen::playing, .surroundings = {.framebuffer = {1280, 720}}};
  Game game = support::Stage().game();
  Focus focus;
};

TEST_F(Hud, ButtonsAskForWhatTheyShow) {
  for (const Work work : all_of<Work>()) {
    EXPECT_EQ(command_in<DoWork>(click(button_of(work))).work, work);
  }
  for (const Spell spell : all_of<Spell>()) {
    EXPECT_EQ(command_in<ChooseSpell>(click(button_of(spell))).spell, spell);
  }
  EXPECT_EQ(std::get<AppRequest>(click(Button::potion).value()), AppRequest::drink);
}

TEST_F(Hud, TheEndOfAQuietNightLetsDawnCome) {
  EXPECT_EQ(label_of(Button::end_day, Phase::day), "End day");
  EXPECT_EQ(label_of(Button::end_day, Phase::quiet), "Let dawn come");
}

TEST_F(Hud, ThePointerReachesTheFieldWhereTheWorkPanelIsHidden) {
  EXPECT_TRUE(click(Button::rebuild));
  EXPECT_TRUE(panel_under_pointer(context, Phase::quiet));
  EXPECT_FALSE(panel_under_pointer(context, Phase::raid));

  context.work_panel_open = false;
  EXPECT_FALSE(click(Button::rebuild));
  EXPECT_FALSE(panel_under_pointer(context, Phase::day));
}

TEST_F(Hud, ASpectatorCannotPlay) {
  const std::vector<Chapter> chapters(1);
  context.viewing = Viewing{.chapters = chapters};
  for (const Button button : {Button::brew, Button::moon_ward, Button::potion}) {
    EXPECT_FALSE(click(button));
  }
}

TEST_F(Hud, TheWorkPanelActivatesNothingUntilItHasFocus) {
  EXPECT_FALSE(press(Navigation::activate));
  EXPECT_FALSE(press(Navigation::next));
  EXPECT_EQ(command_in<DoWork>(press(Navigation::activate)).work, Work::brew);
}

TEST_F(Hud, TheFirstStepBackIsToTheEndOfTheDayAndARaidTakesTheFocusAway) {
  press(Navigation::previous);
  EXPECT_EQ(focus.name(), "End day");
  game = support::Stage().raid().game();
  EXPECT_FALSE(press(Navigation::activate));
}

}  // namespace
}  // namespace cataclysm::ui
