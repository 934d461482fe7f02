// The stick, CAST and SPELL, worked through the events of a touch screen.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/climbing.hpp"
#include "client/phone.hpp"

namespace cataclysm::support {
namespace {

/// The first raid of a run, once a raider has entered.
class Thumbs : public testing::Test {
 protected:
  Thumbs() {
    phone.tap("Begin Day One");
    phone.tap("End day");
    phone.tap("End day");
    while (desk.state().raiders.empty()) {
      desk.pass(100ms);
    }
  }

  Length wizard_x() const { return desk.state().wizard.position.x; }
  Controls last_controls() const {
    const Replay replay = desk.session.run().recording();
    Controls last;
    for (const Replay::Input& input : replay.inputs) {
      last =
          std::holds_alternative<Controls>(input.action) ? std::get<Controls>(input.action) : last;
    }
    return last;
  }

  ScratchFolder home;
  Desk desk{home, {"--seed", "3", "--set", "night.raid_chance=1"}};
  Phone phone{desk};
};

TEST_F(Thumbs, TheStickCastAndSpellWorkAtOnce) {
  const Length start = wizard_x();
  phone.land(Phone::left_thumb, phone.on_stick({1, 0}));
  phone.land(Phone::right_thumb, phone.place_of("Cast"));
  desk.pass(500ms);
  EXPECT_GT(wizard_x(), start);
  EXPECT_LT(desk.state().wizard.mana, desk.game().max().mana);

  phone.tap_at(phone.place_of("Spell"));
  desk.pass(20ms);
  EXPECT_EQ(desk.state().magic.chosen, Spell::moon_ward);
  EXPECT_EQ(last_controls().move, Move::right);
  EXPECT_TRUE(last_controls().cast);

  phone.lift(Phone::right_thumb);
  phone.slide(Phone::left_thumb, phone.on_stick({-3, 0}));
  desk.pass(20ms);
  EXPECT_EQ(last_controls().move, Move::left);
  EXPECT_FALSE(last_controls().cast);
  climbing::expect_replayed(desk);
}

TEST_F(Thumbs, PushingUpJumpsButAStrayingThumbDoesNot) {
  phone.land(Phone::left_thumb, phone.on_stick({0.1F, 0.1F}));
  desk.pass(100ms);
  EXPECT_EQ(last_controls().move, Move::stand);
  phone.slide(Phone::left_thumb, phone.on_stick({2, -0.8F}));
  desk.pass(100ms);
  EXPECT_EQ(desk.state().wizard.position.y, Length{});
  phone.slide(Phone::left_thumb, phone.on_stick({0.7F, -0.7F}));
  desk.pass(100ms);
  EXPECT_GT(desk.state().wizard.position.y, Length{});
  EXPECT_EQ(last_controls().move, Move::right);
}

TEST_F(Thumbs, CastAimsAtTheNearestRaiderAndATapOnTheFieldWhereItLands) {
  const bool from_left = desk.state().raiders.x[0] < wizard_x();
  phone.tap_at({from_left ? 0.7F : 0.3F, 0.5F});
  desk.pass(10ms, 10ms);
  EXPECT_TRUE(last_controls().cast);
  EXPECT_EQ(last_controls().aim.x < wizard_x(), !from_left);

  phone.land(Phone::right_thumb, phone.place_of("Cast"));
  desk.pass(10ms, 10ms);
  EXPECT_LT(abs(last_controls().aim.x - desk.state().raiders.x[0]), Length::whole(1));
}

TEST_F(Thumbs, ATapOnAPanelNeverCasts) {
  const ui::Layout layout(desk.context());
  for (const ui::Rect& panel : {layout.status, layout.stock, layout.dock}) {
    phone.tap_at(panel.centre() / layout.window.size());
    desk.pass(20ms);
    EXPECT_EQ(desk.state().wizard.mana, desk.game().max().mana);
  }
  EXPECT_EQ(desk.state().magic.chosen, Spell::moon_ward);
}

TEST_F(Thumbs, NothingSticksWhenTheSystemTakesAFingerOrThePageIsHidden) {
  phone.land(Phone::left_thumb, phone.on_stick({1, 0}));
  phone.cancel(Phone::left_thumb);
  desk.pass(100ms);
  EXPECT_EQ(last_controls().move, Move::stand);

  phone.land(Phone::left_thumb, phone.on_stick({1, 0}));
  phone.land(Phone::right_thumb, phone.place_of("Cast"));
  desk.send(input::FocusLost{});
  phone.tap("Resume");
  desk.pass(100ms);
  EXPECT_EQ(last_controls().move, Move::stand);
  EXPECT_FALSE(last_controls().cast);
  EXPECT_FALSE(desk.context().thumbs.stick);
}

TEST_F(Thumbs, AThumbThatStaysOnTheStickThroughAPauseSteersAgain) {
  phone.land(Phone::left_thumb, phone.on_stick({1, 0}));
  phone.tap("Menu");
  phone.tap("Resume");
  phone.slide(Phone::left_thumb, phone.on_stick({1, 0.1F}));
  desk.pass(100ms);
  EXPECT_EQ(last_controls().move, Move::right);
}

TEST_F(Thumbs, TappingOnAsTheRaidEndsSpendsNothingOfTheNextDay) {
  const glm::vec2 place = phone.place_of("Cast") + glm::vec2(0, 0.05F);
  for (int taps_left = 6; taps_left > 0; taps_left -= desk.state().phase == Phase::day ? 1 : 0) {
    ASSERT_EQ(desk.screen(), ui::Screen::playing);
    phone.tap_at(place);
    desk.pass(500ms);
  }
  EXPECT_EQ(desk.state().day, 2);
  EXPECT_EQ(desk.context().armed, "");
  desk.pass(1s);
  phone.tap_at(place);
  EXPECT_EQ(desk.context().armed, "End day");
}

TEST_F(Thumbs, AGripOnThePhonesSideCastsNothing) {
  phone.land(Phone::left_thumb, {0.005F, 0.45F});
  desk.pass(500ms);
  EXPECT_EQ(desk.state().wizard.mana, desk.game().max().mana);
}

TEST(TouchAtTheEnd, TappingOnDoesNotDismissTheScore) {
  climbing::Climbing climb(climbing::ambush({"monsters.bat.hp=999"}));
  Phone phone(climb.desk);
  climb.desk.pass(2 * climbing::a_round);
  const glm::vec2 place = phone.place_of("Punch");
  for (int taps = 0; taps < 200; ++taps) {
    phone.tap_at(place);
    climb.desk.pass(500ms);
  }
  EXPECT_EQ(climb.desk.screen(), ui::Screen::defeat);
}

TEST_F(Thumbs, TheyShowOnlyWhileTheScreenIsTheLastThingTouched) {
  EXPECT_TRUE(phone.shows("Stick"));
  desk.tap(input::key_at('A'));
  EXPECT_FALSE(phone.shows("Stick") || phone.shows("Cast") || phone.shows("Spell"));
  phone.tap_at(Phone::sky);
  EXPECT_TRUE(phone.shows("Cast"));
}

TEST(TouchInTheTower, TheStickStepsAndATapWalks) {
  climbing::Climbing climb(climbing::hall());
  Phone phone(climb.desk);
  climb.desk.pass(climbing::a_round);
  const Tile start = climb.tile();
  phone.land(Phone::left_thumb, phone.on_stick({0.9F, 0.1F}));
  phone.lift(Phone::left_thumb);
  climb.desk.pass(1s);
  EXPECT_EQ(climb.tile(), beside(start, Heading::east));

  const glm::vec2 pixel = scene::floor_camera(climb.ascent().floor.open, phone.size())
                              .to_pixel(scene::on_floor({6, 2}));
  phone.tap_at(pixel / phone.size());
  climb.desk.pass(4s);
  EXPECT_EQ(climb.tile(), (Tile{6, 2}));
}

TEST(TouchInTheTower, AFightIsFoughtAndALevelTakesTwoTaps) {
  climbing::Climbing climb(climbing::easy_level());
  Phone phone(climb.desk);
  climb.desk.pass(2 * climbing::a_round);
  EXPECT_FALSE(phone.shows("Stick"));
  phone.tap("Punch");
  climb.desk.pass(2 * climbing::a_round);
  phone.tap("MIND");
  EXPECT_EQ(climb.desk.screen(), ui::Screen::level_up);
  phone.tap("MIND");
  EXPECT_THAT(climbing::commands_of(climb.desk),
              testing::ElementsAre(climbing::punch, Command(Train{Talent::mind})));
}

}  // namespace
}  // namespace cataclysm::support
