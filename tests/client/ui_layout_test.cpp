#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "client/crowded_campaign.hpp"
#include "support/stage.hpp"
#include "ui/ascent/pages.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/buttons.hpp"
#include "ui/layout.hpp"
#include "ui/widget.hpp"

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

/// A climb with every one of its `places` filled, and as many kinds of item underfoot as can be.
Game laden_climb(std::size_t places) {
  const Game fresh(load_rules("ascent", {"ascent.places=" + std::to_string(places)}), Seed{1});
  State state = fresh.state();
  Climber& climber = state.ascent.climber;
  while (climber.pack.size() < places) {
    climber.pack.push_back({});
  }
  state.ascent.floor.loot.clear();
  const std::size_t room = Floor::max_loot - places;
  for (std::size_t kind = 0; kind < std::min(fresh.rules().all(ItemKind{}).size(), room); ++kind) {
    state.ascent.floor.loot.push_back({static_cast<ItemKind>(kind), climber.walker.tile(), true});
  }
  return {fresh.shared_rules(), state};
}

struct Display {
  glm::ivec2 size{};
  int scale = 100;

  friend std::ostream& operator<<(std::ostream& out, const Display& display) {
    return out << display.size.x << "x" << display.size.y << " at " << display.scale << "%";
  }
};

class LayoutOn : public testing::TestWithParam<Display> {
 protected:
  std::vector<Rect> widget_rects(const Game& game = support::Stage().game()) const {
    std::vector<Rect> rects;
    for (const Widget& widget : widgets_of(context, game)) {
      rects.push_back(widget.rect);
    }
    return rects;
  }

  std::vector<Chapter> chapters{Chapter{}};
  std::vector<profile::Score> scores{25};
  Context context{.screen = Screen::playing,
                  .surroundings = {.framebuffer = GetParam().size},
                  .settings = {.ui_scale = GetParam().scale},
                  .scores = scores,
                  .saves = {{Progress{2}, Progress{4}, Progress{6}, Progress{8, true}}}};
  Layout layout{context};
};

TEST_P(LayoutOn, TheWindowIsTheFramebuffer) {
  EXPECT_FLOAT_EQ(layout.window.width * layout.scale, static_cast<float>(GetParam().size.x));
  EXPECT_FLOAT_EQ(layout.window.height * layout.scale, static_cast<float>(GetParam().size.y));
}

TEST_P(LayoutOn, PanelsLieApartInsideTheWindow) {
  context.viewing = Viewing{.chapters = chapters};
  const Layout watched(context);
  for (const Rect& corner : {layout.work, layout.of(Button::show_work)}) {
    expect_apart_within(
        {layout.status, layout.messages, layout.stock, corner, layout.dock, watched.viewer},
        layout.window);
  }
  expect_apart_within(widget_rects(), watched.viewer);
  expect_apart_within({layout.stock_cells.begin(), layout.stock_cells.end()}, layout.stock);
}

TEST_P(LayoutOn, EachScreensWidgetsLieApartInsideTheWindow) {
  for (const Screen screen : all_of<Screen>()) {
    SCOPED_TRACE(key_of(screen));
    context.screen = screen;
    std::vector<Rect> rects = widget_rects();
    if (screen == Screen::start || screen == Screen::paused) {
      rects.push_back(Layout(context).controls);
    }
    expect_apart_within(rects, Layout(context).window);
  }
}

TEST_P(LayoutOn, CampaignsWidgetsLieApartAndClearOfTheViewerHoweverCrowded) {
  const support::CrowdedCampaign crowded;
  context.heroes = crowded.heroes;
  for (const auto& [screen, lobby, game] : crowded.moments) {
    SCOPED_TRACE(key_of(screen));
    context.screen = screen;
    context.lobby = lobby;
    context.viewing.reset();
    expect_apart_within(widget_rects(game), Layout(context).window);
    if (is_choice(screen)) {
      context.viewing = Viewing{.chapters = chapters};
      const Layout choice(context);
      const std::vector<Rect> rects = widget_rects(game);
      context.screen = Screen::playing;
      const Layout field(context);
      expect_apart_within(
          rects, {0, 0, choice.window.width, field.viewer.top * field.scale / choice.scale});
    }
  }
}

TEST_P(LayoutOn, AClimbsPanelsLieApartInsideTheWindowHoweverFullThePack) {
  for (const std::size_t places : {std::size_t{3}, Climber::max_places}) {
    for (const bool watched : {false, true}) {
      SCOPED_TRACE(testing::Message() << places << " places, watched: " << watched);
      context.viewing = watched ? std::optional(Viewing{.chapters = chapters}) : std::nullopt;
      const Layout shown(context);
      const ClimbPlan plan(context, shown, laden_climb(places));
      std::vector<Rect> rects{plan.climber, plan.score, plan.narration, plan.pack,
                              watched ? shown.viewer : shown.of(Button::pause)};
      rects.insert(rects.end(), plan.choices.begin(), plan.choices.end());
      expect_apart_within(rects, shown.window);
    }
  }
}

TEST_P(LayoutOn, AClimbsWidgetsLieApartInsideTheWindowHoweverFullThePack) {
  context.bout = view::Bout{};
  for (const std::size_t places : {std::size_t{3}, Climber::max_places}) {
    const Game game = laden_climb(places);
    for (const Screen screen : {Screen::playing, Screen::level_up, Screen::pack, Screen::defeat}) {
      SCOPED_TRACE(testing::Message() << places << " places, " << key_of(screen));
      context.screen = screen;
      const std::vector<Rect> rects = widget_rects(game);
      EXPECT_GT(rects.size(), screen == Screen::pack ? 2 * places + 1 : 2);
      expect_apart_within(rects, Layout(context).window);
    }
    expect_apart_within(pack_panes(Layout(context).page, game.ascent().value()),
                        Layout(context).page);
  }
}

TEST_P(LayoutOn, ADaysWorkStaysInItsPanelWithARowForClimbing) {
  context.offers_climb = true;
  const Layout day(context);
  std::vector<Rect> rows{day.of(Button::climb), day.of(Button::end_day)};
  for (const Work work : all_of<Work>()) {
    rows.push_back(day.of(button_of(work)));
  }
  expect_apart_within(rows, day.work);
  expect_apart_within({day.work, day.dock, day.status}, day.window);
}

TEST_P(LayoutOn, NothingCoversTheFight) {
  const float enlargement = std::max(static_cast<float>(GetParam().scale) / 100, 1.F);
  EXPECT_LT(layout.messages.bottom(), layout.window.height * top_of_fight * enlargement);
  EXPECT_GT(layout.work.top * enlargement, layout.window.height * play_line);
  EXPECT_GT(layout.dock.top, layout.window.height * play_line);
}

INSTANTIATE_TEST_SUITE_P(Common, LayoutOn,
                         testing::Values(Display{{800, 600}}, Display{{800, 600}, 125},
                                         Display{{1280, 720}}, Display{{1280, 720}, 75},
                                         Display{{1280, 720}, 125}, Display{{1920, 1080}},
                                         Display{{2560, 1080}}, Display{{1080, 1920}}));

TEST(Layout, SurvivesAMinimisedWindow) {
  const glm::vec2 centre = Layout(Context{}).of(Button::end_day).centre();
  EXPECT_TRUE(std::isfinite(centre.x) && std::isfinite(centre.y));
}

}  // namespace
}  // namespace cataclysm::ui
