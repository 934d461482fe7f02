#include <cmath>
#include <cstddef>
#include <vector>

#include <gtest/gtest.h>

#include "ui/buttons.hpp"
#include "ui/layout.hpp"

namespace cataclysm::ui {
namespace {

/// Shares of the window's height.
constexpr float play_line = 0.68F;
constexpr float top_of_fight = 0.35F;

void expect_apart_within(const std::vector<Rect>& rects, const Rect& bounds) {
  // Neighbours may share an edge.
  constexpr float rounding = 0.01F;
  for (std::size_t one = 0; one < rects.size(); ++one) {
    EXPECT_GT(rects[one].width * rects[one].height, 0) << one;
    EXPECT_TRUE(bounds.contains(rects[one].grown(-rounding))) << one;
    for (std::size_t other = 0; other < one; ++other) {
      EXPECT_FALSE(rects[one].grown(-rounding).overlaps(rects[other])) << one << ", " << other;
    }
  }
}

class LayoutAtSize : public testing::TestWithParam<glm::ivec2> {
 protected:
  std::vector<Rect> menu(Screen screen) const {
    std::vector<Rect> rects;
    for (const Button button : menu_of(screen)) {
      rects.push_back(layout.of(button));
    }
    return rects;
  }

  Layout layout{GetParam()};
};

TEST_P(LayoutAtSize, WindowIsTheFramebuffer) {
  EXPECT_FLOAT_EQ(layout.window.width * layout.scale, static_cast<float>(GetParam().x));
  EXPECT_FLOAT_EQ(layout.window.height * layout.scale, static_cast<float>(GetParam().y));
}

TEST_P(LayoutAtSize, PanelsLieApartInsideTheWindow) {
  for (const Rect& corner : {layout.work, layout.work_reminder}) {
    expect_apart_within({layout.status, layout.messages, layout.stock, corner, layout.dock,
                         layout.spectating, layout.of(Button::pause)},
                        layout.window);
  }
}

TEST_P(LayoutAtSize, ButtonsLieApartInsideTheirPanels) {
  expect_apart_within(menu(Screen::playing), layout.work);
  expect_apart_within({layout.stock_cells.begin(), layout.stock_cells.end()}, layout.stock);
  expect_apart_within(
      {layout.of(Button::ember_bolt), layout.of(Button::moon_ward), layout.of(Button::void_lance)},
      layout.dock);
}

TEST_P(LayoutAtSize, FullScreensLieApartInsideTheWindow) {
  for (const Screen screen : {Screen::start, Screen::paused}) {
    std::vector<Rect> rects = menu(screen);
    rects.push_back(layout.controls);
    expect_apart_within(rects, layout.window);
  }
  expect_apart_within(menu(Screen::defeat), layout.window);
}

TEST_P(LayoutAtSize, NothingCoversTheFight) {
  EXPECT_LT(layout.messages.bottom(), layout.window.height * top_of_fight);
  EXPECT_GT(layout.work.top, layout.window.height * play_line);
  EXPECT_GT(layout.dock.top, layout.window.height * play_line);
}

TEST_P(LayoutAtSize, EachButtonIsFoundAtItsCentreOnOneScreen) {
  for (std::size_t index = 0; index < button_count; ++index) {
    const auto button = static_cast<Button>(index);
    int screens = 0;
    for (const Screen screen : {Screen::start, Screen::playing, Screen::paused, Screen::defeat}) {
      const Context context{
          .screen = screen, .size = GetParam(), .pointer = centre_of(button, GetParam())};
      if (button_under_pointer(context, Phase::day) == button) {
        EXPECT_TRUE(panel_under_pointer(context, Phase::day)) << index;
        ++screens;
      }
    }
    EXPECT_EQ(screens, 1) << index;
  }
}

INSTANTIATE_TEST_SUITE_P(Common, LayoutAtSize,
                         testing::Values(glm::ivec2(800, 600), glm::ivec2(1024, 768),
                                         glm::ivec2(1280, 720), glm::ivec2(1920, 1080),
                                         glm::ivec2(2560, 1080), glm::ivec2(2560, 1440),
                                         glm::ivec2(1080, 1920)));

TEST(Layout, SurvivesAMinimisedWindow) {
  const glm::vec2 centre = centre_of(Button::end_day, {0, 0});
  EXPECT_TRUE(std::isfinite(centre.x) && std::isfinite(centre.y));
}

}  // namespace
}  // namespace cataclysm::ui
