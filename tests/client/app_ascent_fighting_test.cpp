// Fights, levels and the pack, with each device.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/climbing.hpp"
#include "ui/ascent/pages.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/wording.hpp"

namespace cataclysm::support::climbing {
namespace {

/// How one device makes each choice. A widget's name stands for a click on it.
struct Means {
  using Strokes = std::vector<std::variant<Key, std::string>>;

  const char* name;
  Strokes punch, spell, item, flee;
  Strokes open_pack, use_first, drop_first, take_potion, close_pack;
  Strokes train_mind;

  friend std::ostream& operator<<(std::ostream& out, const Means& means) {
    return out << means.name;
  }
};

std::vector<Means> all_means() {
  const auto button = [](Action tactic) { return std::string(ui::name_of(tactic)); };
  const auto steering = [](const char* name, Key right, Key down, Key go, Key pack, Key back) {
    return Means{name, {go},       {right, go}, {right, go}, {right, go},       {pack},
                 {go}, {down, go}, {down, go},  {back},      {right, right, go}};
  };
  Means keys = steering("Keys", Key::right, Key::down, Key::enter, key_at('E'), key_at('E'));
  keys.punch = keys.use_first = {key_at('1')};
  keys.spell = keys.train_mind = {key_at('2')};
  keys.item = {key_at('3')};
  keys.flee = {key_at('4')};
  Means buttons =
      steering("Buttons", Key::stick_right, Key::stick_down, Key::pad_a, Key::pad_back, Key::pad_b);
  buttons.punch = {Key::pad_x};
  buttons.spell = {Key::pad_y};
  buttons.item = {Key::pad_left_bumper};
  buttons.flee = {Key::pad_right_bumper};
  return {{"Mouse",
           {button(Action::punch)},
           {button(Action::spell)},
           {button(Action::use_item)},
           {button(Action::flee)},
           {std::string(ui::pack_button)},
           {"Use 1"},
           {"Drop 1"},
           {"Take Potion"},
           {"Close"},
           {ui::name_of(Talent::mind)}},
          keys,
          steering("Letters", key_at('D'), key_at('S'), Key::enter, key_at('I'), Key::escape),
          buttons,
          steering("DPad", Key::pad_right, Key::pad_down, Key::pad_a, Key::pad_back, Key::pad_b)};
}

class EachDevice : public testing::TestWithParam<Means> {
 protected:
  static void make(Desk& desk, const Means::Strokes& strokes) {
    desk.pass(a_round);
    for (const auto& stroke : strokes) {
      if (const Key* key = std::get_if<Key>(&stroke)) {
        desk.tap(*key);
      } else {
        desk.click(std::get<std::string>(stroke));
      }
    }
  }
};

TEST_P(EachDevice, PunchesCastsUsesAnItemAndFlees) {
  const Means& means = GetParam();
  Climbing climb(long_fight());
  for (const auto& strokes : {means.punch, means.spell, means.item, means.use_first}) {
    make(climb.desk, strokes);
  }
  EXPECT_EQ(climb.desk.screen(), Screen::playing) << "the round is shown, and not the pack";
  make(climb.desk, means.flee);
  EXPECT_THAT(
      commands_of(climb.desk),
      ElementsAre(punch, cast_spell, Command(UseItem{climb.item("potion")}), Command(Flee{})));
  climb.desk.pass(2s);
  EXPECT_FALSE(climb.desk.context().bout);
  EXPECT_EQ(climb.tile(), arrival) << "steering among the buttons is not walking";
  expect_replayed(climb.desk);
}

TEST_P(EachDevice, SpendsThePointOfALevel) {
  Climbing climb(easy_level());
  make(climb.desk, GetParam().punch);
  EXPECT_EQ(climb.desk.screen(), Screen::playing) << "the last blow is shown first";
  make(climb.desk, GetParam().train_mind);
  EXPECT_EQ(climb.ascent().climber.trained[Talent::mind], 1);
  EXPECT_EQ(climb.desk.screen(), Screen::playing);
}

TEST_P(EachDevice, DropsTakesAndUsesFromThePackWhileTheFloorWaits) {
  const Means& means = GetParam();
  Climbing climb(hall().carrying({"potion"}).hp(1));
  Desk& desk = climb.desk;
  make(desk, means.open_pack);
  const std::int64_t opened = desk.state().tick;
  for (const auto& strokes : {means.drop_first, means.take_potion, means.close_pack}) {
    make(desk, strokes);
  }
  EXPECT_EQ(desk.state().tick, opened);
  EXPECT_EQ(desk.screen(), Screen::playing);
  make(desk, means.open_pack);
  make(desk, means.use_first);
  const ItemKind potion = climb.item("potion");
  EXPECT_THAT(commands_of(desk), ElementsAre(Command(DropItem{potion}), Command(TakeItem{potion}),
                                             Command(UseItem{potion})));
}

INSTANTIATE_TEST_SUITE_P(Ascent, EachDevice, testing::ValuesIn(all_means()));

TEST(Fighting, APressIsIgnoredAsTheTwoSquareUpButHurriesARound) {
  Climbing climb(long_fight());
  Desk& desk = climb.desk;
  desk.pass(100ms);
  desk.tap(key_at('4'));
  desk.tap(key_at('E'));
  desk.click(ui::name_of(Action::flee));
  EXPECT_THAT(commands_of(desk), IsEmpty());
  EXPECT_EQ(desk.screen(), Screen::playing);

  desk.pass(a_round);
  desk.tap(key_at('1'), 3);
  desk.send(input::KeyChanged{.key = key_at('1'), .down = true, .repeated = true});
  EXPECT_THAT(commands_of(desk), ElementsAre(punch, punch, punch));
}

TEST(Fighting, PunchesThatComeTooLateSpendNoPoint) {
  Climbing climb(easy_level());
  for (int press = 0; press < 30; ++press) {
    climb.desk.tap(key_at('1'));
    climb.desk.pass(200ms);
  }
  EXPECT_EQ(climb.desk.screen(), Screen::level_up);
  EXPECT_THAT(commands_of(climb.desk), ElementsAre(punch));
}

TEST(Fighting, QuittingInMidRoundContinuesWithTheSameFightAndOneRecording) {
  Climbing climb(long_fight());
  climb.desk.pass(a_round);
  climb.desk.tap(key_at('1'));
  climb.desk.quit();

  Desk later(climb.home);
  later.click("Continue Ascent");
  EXPECT_EQ(later.game().hash(), climb.desk.game().hash());
  const view::Bout bout = later.context().bout.value();
  EXPECT_LT(bout.foe_hp, bout.foe_max_hp);
  EXPECT_EQ(bout.climber_hp, later.state().ascent.climber.hp);
  later.tap(key_at('2'));
  EXPECT_THAT(commands_of(later), ElementsAre(punch, cast_spell));
  EXPECT_EQ(later.profile.scores().size(), 1);
  expect_replayed(later);
}

TEST(Fighting, QuittingDuringTheLastBlowContinuesWithTheLevel) {
  Climbing climb(easy_level());
  climb.desk.pass(a_round);
  climb.desk.tap(key_at('1'));
  climb.desk.quit();
  Desk later(climb.home);
  later.click("Continue Ascent");
  EXPECT_EQ(later.screen(), Screen::level_up);
}

TEST(Fighting, ADefeatIsShownAndThenScoredAndClearsTheSave) {
  Climbing climb(ambush({"monsters.bat.hp=99", "monsters.bat.body=99", "monsters.bat.mind=99"}));
  Desk& desk = climb.desk;
  while (desk.state().phase != Phase::over) {
    desk.pass(a_round);
    desk.tap(key_at('1'));
  }
  desk.pass(1s);
  desk.tap(Key::enter);
  EXPECT_EQ(desk.screen(), Screen::playing);
  desk.pass(a_round);
  ASSERT_EQ(desk.screen(), Screen::defeat);
  desk.quit();

  const Desk later(climb.home);
  EXPECT_FALSE(later.profile.saved(Mode::ascent));
  EXPECT_EQ(best_of(later.profile.scores(), Mode::ascent).at(0).height.value().slain_by, "bat");
  desk.click("Same Seed");
  EXPECT_EQ(desk.game().hash(), Game(ascent_rules(), Seed{1}).hash());
}

}  // namespace
}  // namespace cataclysm::support::climbing
