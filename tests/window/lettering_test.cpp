// Draws every screen at each size, and checks where its text lands. It needs a display.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/listener.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "app/window.hpp"
#include "canvas/passes.hpp"
#include "client/crowded_campaign.hpp"
#include "narration/narrator.hpp"
#include "render/draw_call_counter.hpp"
#include "scene/camera_rig.hpp"
#include "scene/diorama/framing.hpp"
#include "support/stage.hpp"
#include "ui/interface.hpp"
#include "ui/widget.hpp"
#include "view/prompter.hpp"

namespace cataclysm::ui {
namespace {

using input::Device;

/// Damage numbers belong to the world, and may leave the window or pass behind a panel.
bool is_damage(const Event& event) {
  return std::holds_alternative<RaiderHit>(event) || std::holds_alternative<StrikeLanded>(event);
}

std::string unspaced(std::string text) {
  std::erase(text, ' ');
  return text;
}

class Lettering : public testing::TestWithParam<std::pair<int, int>> {
 protected:
  Lettering() {
    interface.observe_text([this](const canvas::TextMark& mark) { marks.push_back(mark); });
    context.surroundings.framebuffer = {GetParam().first, GetParam().second};
    context.surroundings.in_browser = is_phone();
    least_capitals = is_phone() ? 7 : 0;
    context.device = is_phone() ? Device::touch : Device::keyboard;
  }

  bool is_phone() const { return context.size().y < 480; }
  std::vector<Device> devices() const {
    return {is_phone() ? Device::touch : Device::gamepad, Device::keyboard};
  }

  render::Camera camera_for(const Game& game) const {
    if (!context.bout) {
      return rig.camera();
    }
    const scene::Marks feet = scene::marks_for(*context.bout, game.state().ascent.floor.open);
    return scene::fight_camera((feet.climber + feet.foe) / 2.F, context.size());
  }

  void expect_whole_and_apart(const Game& game, std::span<const Event> events = {}) {
    const view::GameView view{game, game, 1, events, context.bout ? &*context.bout : nullptr};
    rig.follow(view.wizard_feet(), 1, context.size());
    interface.update(context, view, 0.3F);
    marks.clear();
    interface.draw(context, view, camera_for(game));

    const Rect window{0, 0, static_cast<float>(context.size().x),
                      static_cast<float>(context.size().y)};
    ASSERT_GT(marks.size(), 2);
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
      ASSERT_TRUE(window.contains(mark->pixels) && !mark->cut)
          << "cut off: " << mark->text << " at " << mark->pixels.left << ", " << mark->pixels.top;
      ASSERT_GE(mark->pixels.height, least_capitals) << "too small: " << mark->text;
      for (auto other = marks.begin(); other != mark; ++other) {
        // The words of one phrase abut.
        ASSERT_FALSE(mark->pixels.grown(-0.5F).overlaps(other->pixels))
            << mark->text << " overlaps " << other->text;
      }
    }
  }

  /// With the focus on each widget in turn, which brings up its help or its tooltip.
  void check_each_focus(const Game& game) {
    for (const Widget& widget : widgets_of(context, game)) {
      context.focused = widget.name;
      if (widget.look != Look::key && widget.look != Look::binding) {
        ASSERT_NO_FATAL_FAILURE(expect_whole_and_apart(game)) << widget.name;
      }
    }
  }

  /// All that was last drawn, without the spaces at which a passage may be broken.
  std::string letters_drawn() const {
    std::string text;
    for (const canvas::TextMark& mark : marks) {
      text += mark.text;
    }
    return unspaced(text);
  }

  app::Window hidden{{.size = {64, 64}, .visible = false}};
  art::Atlas atlas;
  Interface interface{atlas};
  scene::CameraRig rig;
  std::vector<canvas::TextMark> marks;
  Context context;
  /// In pixels. On a phone, those of lettering that is 10 pixels to the em.
  float least_capitals = 0;
};

TEST_P(Lettering, OnEveryScreenNothingIsCutOrOverlaps) {
  const profile::Score score{.started = "2030-12-28T23:59:59Z",
                             .seed_word = "daily-2030-12-28",
                             .days = 123,
                             .banished = 12345,
                             .outcome = Outcome::sanity};
  const std::vector<profile::Score> scores(25, score);
  context.scores = scores;
  context.score = score;
  context.saves = {{Progress{27}, Progress{77}, Progress{16}, Progress{27, true}}};
  context.lobby.seed = score.seed_word;
  context.trouble = {"The run could not be saved",
                     "/home/a_rather_long_name/.local/share/cataclysm-tower/runs/"
                     "2030-12-28T235959Z.replay.json: cannot be written: No space left on device",
                     "What was saved before is unharmed."};
  for (const Device device : devices()) {
    for (const Screen screen : all_of<Screen>()) {
      if (is_campaigns(screen) || is_ascents(screen) ||
          (screen == Screen::controls && is_phone())) {
        continue;
      }
      SCOPED_TRACE(key_of(screen));
      const Game game = support::Stage().day(27).game();
      context.device = device;
      context.screen = screen;
      interface.reset(game);
      check_each_focus(game);
    }
  }
}

// A fuller hand overlaps by design, and tags leave the window with their sentries in a raid.
TEST_P(Lettering, ThroughABossNightNothingIsCutOrOverlapsAndDrawCallsAreFew) {
  Game game(load_rules("campaign", {"campaign.first_act=4", "campaign.nights_per_act=1",
                                    "campaign.turns.dusk.draws=4", "campaign.turns.lull.draws=0",
                                    "campaign.relics.hourglass.granted=true", "max.tower=9000",
                                    "start.tower=9000"}),
            Seed{3});
  Bot bot(load_policy("planner"), Seed{3});
  context.screen = Screen::playing;
  context.hints = true;
  interface.reset(game);
  render::DrawCallCounter counter;
  while (game.awaits() != Awaits::nothing) {
    bot.step(game);
    for (int step = 0; step < 200 && game.awaits() == Awaits::time; ++step) {
      bot.step(game);
    }
    const scene::Framing framing = scene::framing_of(game);
    rig.frame(framing);
    rig.follow({}, 9, context.size());
    context.camera = framing.overview ? std::optional(rig.camera()) : std::nullopt;
    interface.update(context, {game, game}, 9);
    if (game.state().campaign.offer.empty()) {
      ASSERT_NO_FATAL_FAILURE(expect_whole_and_apart(game)) << game.state().tick;
      // Once more for a glyph sheet that has filled.
      EXPECT_LE(counter.take(), 2 * int{canvas::Passes::count});
    }
  }
}

TEST_P(Lettering, ThroughAWholeRunWithHintsOrTheViewerNothingIsCutOrOverlaps) {
  const std::vector<Chapter> chapters(1);
  Game game(support::classic(), Seed{3});
  Bot bot(load_policy("steady"), Seed{3});
  context.screen = Screen::playing;
  context.score = profile::Score{.mode = profile::Mode::practice};
  interface.reset(game);
  while (game.awaits() != Awaits::nothing) {
    EventLog log;
    const std::pair before(game.state().phase, game.state().actions);
    for (int step = 0; step < 300 && before == std::pair(game.state().phase, game.state().actions);
         ++step) {
      bot.step(game, &log);
    }
    std::vector<Event> events = log.events();
    std::erase_if(events, is_damage);
    context.hints = game.state().day <= 3;
    if (!context.hints) {
      context.viewing =
          Viewing{.title = "Watching steady", .chapters = chapters, .last_tick = 99'999};
    }
    ASSERT_NO_FATAL_FAILURE(expect_whole_and_apart(game, events)) << game.state().tick;
  }
  check_each_focus(game);
}

TEST_P(Lettering, OnCampaignsScreensNothingIsCutOrOverlapsHoweverCrowded) {
  const support::CrowdedCampaign crowded;
  least_capitals = 0;
  const std::vector<profile::Score> scores{{.mode = profile::Mode::campaign,
                                            .started = "2030-12-28T23:59:59Z",
                                            .seed_word = "daily-2030-12-28",
                                            .hero = "groundskeeper",
                                            .outcome = Outcome::dominant_win}};
  context.heroes = crowded.heroes;
  context.scores = scores;
  context.score = scores.front();
  for (const auto& [screen, lobby, game] : crowded.moments) {
    SCOPED_TRACE(key_of(screen));
    context.screen = screen;
    context.lobby = lobby;
    interface.reset(game);
    expect_whole_and_apart(game);
  }
  context.screen = Screen::records;
  context.lobby.listed_mode = profile::Mode::campaign;
  expect_whole_and_apart(crowded.heroes.front());
}

TEST_P(Lettering, OnAscentsScreensNothingIsCutOrOverlaps) {
  Game game(load_rules("ascent"), Seed{3});
  Bot bot(load_policy("mage"), Seed{3});
  context.score = profile::Score{.mode = profile::Mode::ascent};
  for (const auto& [phase, screen] :
       {std::pair(Phase::floor, Screen::playing), std::pair(Phase::fight, Screen::playing),
        std::pair(Phase::level_up, Screen::level_up), std::pair(Phase::fight, Screen::pack),
        std::pair(Phase::over, Screen::defeat)}) {
    SCOPED_TRACE(std::string(key_of(phase)) + ", " + std::string(key_of(screen)));
    while (game.state().phase != phase && game.awaits() != Awaits::nothing) {
      bot.step(game);
    }
    ASSERT_EQ(game.state().phase, phase);
    const view::Prompter prompter(game);
    context.bout = prompter.bout() == nullptr ? std::nullopt : std::optional(*prompter.bout());
    context.screen = screen;
    for (const Device device : devices()) {
      context.device = device;
      interface.reset(game);
      check_each_focus(game);
    }
  }
}

TEST_P(Lettering, InAscentThePackShowsTheHpThatAPotionWouldMend) {
  const Game game(load_rules("ascent"), Seed{3});
  context.screen = Screen::pack;
  interface.reset(game);
  expect_whole_and_apart(game);
  EXPECT_THAT(letters_drawn(), testing::HasSubstr("12/12"));
}

TEST_P(Lettering, BeforeAnAscentCampaignsWorkPanelDescribesTheClimber) {
  const Game game(load_rules("campaign"), Seed{3});
  context.screen = Screen::playing;
  context.focused = "Climb";
  interface.reset(game);
  expect_whole_and_apart(game);
  EXPECT_THAT(letters_drawn(), testing::HasSubstr("12HP"));
}

TEST_P(Lettering, TheNarratorsGreetingAndNextLineAreDrawnWhole) {
  const Game game(load_rules("ascent"), Seed{3});
  const std::vector<Event> events{ItemTaken{}};
  narration::Narrator narrator(game);
  context.screen = Screen::playing;
  interface.reset(game);
  expect_whole_and_apart(game, events);
  EXPECT_THAT(letters_drawn(), testing::HasSubstr(unspaced(narrator.greet(game))));

  constexpr float seconds_to_read = 10;
  interface.update(context, {game, game}, seconds_to_read);
  expect_whole_and_apart(game);
  EXPECT_THAT(letters_drawn(),
              testing::HasSubstr(unspaced(narrator.hear(events.front(), game).value())));
}

INSTANTIATE_TEST_SUITE_P(Sizes, Lettering,
                         testing::Values(std::pair(844, 390), std::pair(800, 400),
                                         std::pair(800, 600), std::pair(1280, 720),
                                         std::pair(1920, 1080), std::pair(2560, 1080),
                                         std::pair(2560, 1440)));

}  // namespace
}  // namespace cataclysm::ui
