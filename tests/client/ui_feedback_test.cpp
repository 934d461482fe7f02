#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "ui/damage_numbers.hpp"
#include "ui/motion.hpp"
#include "ui/out_of_view.hpp"

namespace cataclysm::ui {
namespace {

class Feedback : public testing::Test {
 protected:
  void show(const std::vector<Event>& events, float seconds = 0) {
    numbers.update({.game = game, .previous = game, .events = events}, seconds);
  }

  void play_until_a_raider_enters() {
    game.apply(EndDay{});
    while (game.state().raiders.empty()) {
      game.tick({});
    }
  }

  static render::Camera camera_over(float x) {
    return {.eye = {x, 3, 20}, .target = {x, 2, 0}, .vertical_fov = 0.7F, .viewport = {1280, 720}};
  }

  Game game{load_rules("classic", {"night.raid_chance=1", "raid.notice=0"}), Seed{1}};
  DamageNumbers numbers;
};

TEST_F(Feedback, ABlowIsSplitBetweenWardAndTower) {
  show({StrikeLanded{
      .target = StrikeTarget::tower, .damage = Points::whole(8), .absorbed = Points::whole(3)}});
  ASSERT_EQ(numbers.all().size(), 2);
  EXPECT_EQ(numbers.all()[0].victim, Victim::ward);
  EXPECT_EQ(numbers.all()[0].text, "−3");
  EXPECT_EQ(numbers.all()[1].victim, Victim::tower);
  EXPECT_EQ(numbers.all()[1].text, "−5");
}

TEST_F(Feedback, NumbersFromOnePlaceStackUpUntilTheyHaveDriftedAway) {
  const RaiderHit hit{.damage = Points::whole(26)};
  show({hit, hit});
  show({hit}, 0.5F);
  ASSERT_EQ(numbers.all().size(), 3);
  EXPECT_GT(numbers.all()[1].origin.y, numbers.all()[0].origin.y + 0.6F);
  EXPECT_EQ(numbers.all()[2].origin.y, numbers.all()[0].origin.y);
}

TEST_F(Feedback, DamageNumbersAreBoundedAndFade) {
  show(std::vector<Event>(Raiders::capacity, RaiderHit{.damage = Points::whole(26)}));
  EXPECT_EQ(numbers.all().size(), DamageNumbers::capacity);
  show({}, 2);
  EXPECT_TRUE(numbers.all().empty());
}

TEST_F(Feedback, MarksARaiderOnItsOwnSideUntilItIsInView) {
  play_until_a_raider_enters();
  const float x = view::to_float(game.state().raiders.x[0]);
  for (const Beyond& beyond : out_of_view(game, camera_over(0))) {
    EXPECT_EQ(beyond.raiders, beyond.side * x > 0 ? 1 : 0);
    EXPECT_FALSE(beyond.tower);
  }
  for (const Beyond& beyond : out_of_view(game, camera_over(x))) {
    EXPECT_EQ(beyond.raiders, 0);
    EXPECT_EQ(beyond.tower, beyond.side * x < 0);
  }
}

TEST_F(Feedback, TheTowerIsBesetBeforeItIsFirstHarmed) {
  play_until_a_raider_enters();
  EXPECT_FALSE(tower_is_beset(game));
  while (game.awaits() == Awaits::time && !tower_is_beset(game)) {
    game.tick({});
  }
  EXPECT_TRUE(tower_is_beset(game));
  EXPECT_EQ(game.state().tower.ward, game.rules().start.ward);
}

TEST_F(Feedback, ABarShowsWhatABlowTookAndThenSettles) {
  Motion motion;
  motion.reset(game);
  game.apply(DoWork{Work::research});
  const Gauge& mind = motion.gauge(Resource::mind);

  motion.update(game, Screen::playing, {}, 0.01F);
  EXPECT_GT(mind.trail, mind.value + 1);
  EXPECT_LT(mind.flash, 0);

  motion.update(game, Screen::playing, {}, 10);
  EXPECT_NEAR(mind.trail, mind.value, 1e-6);
  EXPECT_EQ(mind.flash, 0);
}

}  // namespace
}  // namespace cataclysm::ui
