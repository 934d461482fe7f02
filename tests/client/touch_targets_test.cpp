// Whole runs on a phone: all that can be tapped is a fingertip across, and can be reached.

#include <set>
#include <string>

#include <gtest/gtest.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "app/modes.hpp"
#include "client/phone.hpp"
#include "scene/camera_rig.hpp"
#include "ui/pages/campaign_pages.hpp"
#include "view/prompter.hpp"

namespace cataclysm::ui {
namespace {

class TargetsOn : public testing::TestWithParam<std::pair<int, int>> {
 protected:
  static constexpr float least_css_pixels = 44;

  TargetsOn() {
    context.surroundings = support::phone_screen();
    context.surroundings.framebuffer = 2 * glm::ivec2(GetParam().first, GetParam().second);
    context.device = input::Device::touch;
  }

  void expect_fit_for_fingers(Screen screen, const Game& game) {
    context.screen = screen;
    const Layout layout(context);
    const Widgets widgets = widgets_of(context, game);
    Context pointing = context;
    for (const Widget& widget : widgets) {
      const float side = std::min(widget.rect.width, widget.rect.height);
      pointing.pointer = widget.rect.centre() * layout.scale;
      ASSERT_TRUE(side * layout.scale / context.surroundings.density >= least_css_pixels &&
                  layout.window.contains(widget.rect.grown(-0.01F)) &&
                  widget_under_pointer(widgets, pointing) == &widget)
          << widget.name << " on " << key_of(screen) << ", tick " << game.state().tick << ": "
          << widget.rect.width << " by " << widget.rect.height;
    }
    checked.insert(screen);
  }

  void check_moment(const Game& game) {
    scene::CameraRig rig;
    rig.frame(scene::framing_of(game));
    rig.follow(view::to_vec(game.state().wizard.position), 0, context.size());
    context.camera = rig.camera();
    context.offers_climb = game.campaign().has_value();
    const view::Prompter prompter(game);
    context.bout = prompter.bout() == nullptr ? std::nullopt : std::optional(*prompter.bout());
    const Screen screen = screen_for(game);
    for (const Counter counter : {Counter::wares, Counter::gear, Counter::sentries,
                                  Counter::removal, Counter::belongings}) {
      context.lobby.counter = counter;
      if (screen == Screen::shop || counter == Counter::wares) {
        expect_fit_for_fingers(screen, game);
      }
    }
    if (game.state().phase == Phase::fight) {
      expect_fit_for_fingers(Screen::pack, game);
    }
  }

  /// Checks each decision, and a moment of every few seconds between them. Returns the end.
  Game check_run(const std::string& rules, const std::string& policy, Seed seed) {
    constexpr int steps_between_looks = 1000;
    Game game(load_rules(rules), seed);
    Bot bot(load_policy(policy), seed);
    while (game.awaits() != Awaits::nothing && !HasFailure()) {
      check_moment(game);
      bot.step(game);
      for (int step = 0; step < steps_between_looks && game.awaits() == Awaits::time; ++step) {
        bot.step(game);
      }
    }
    context.bout.reset();
    return game;
  }

  Context context;
  std::set<Screen> checked;
};

TEST_P(TargetsOn, EveryScreenOfEveryModeIsFitForFingers) {
  const std::vector<profile::Score> scores(25);
  const std::vector<Game> first_mornings = app::Modes().heroes(profile::Mode::campaign);
  const std::vector<Chapter> chapters(1);
  context.scores = scores;
  context.heroes = first_mornings;
  context.saves = {{Progress{2}, Progress{4}, Progress{6}, Progress{8, true}}};
  check_run("ascent", "mage", Seed{3});
  const Game classic = check_run("classic", "steady", Seed{3});
  const Game campaign = check_run("campaign", "arrows", Seed{7});
  using enum Screen;
  for (const Screen screen : {start, paused, defeat, seed, records, settings, abandon, trouble}) {
    expect_fit_for_fingers(screen, classic);
  }
  for (const Screen screen : {paused, ending, heroes, cards, belongings}) {
    expect_fit_for_fingers(screen, campaign);
  }
  context.viewing = Viewing{.chapters = chapters};
  expect_fit_for_fingers(playing, classic);
  EXPECT_EQ(checked.size(), count_of<Screen> - 1) << "only the table of keys is not for fingers";
}

// A phone, the smallest that the targets hold for, and a tablet.
INSTANTIATE_TEST_SUITE_P(Screens, TargetsOn,
                         testing::Values(std::pair(844, 390), std::pair(734, 367),
                                         std::pair(1024, 768)));

}  // namespace
}  // namespace cataclysm::ui
