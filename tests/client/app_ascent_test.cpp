// Ascent and Campaign's climbs, worked through the events of a window.

#include <filesystem>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/playback.hpp"
#include "cataclysm/save.hpp"

#include "ascent/dungeon.hpp"
#include "client/desk.hpp"
#include "scene/diorama/framing.hpp"
#include "support/process.hpp"
#include "ui/ascent/pages.hpp"
#include "ui/ascent/plan.hpp"
#include "ui/wording.hpp"

namespace cataclysm::support {
namespace {

using input::Action;
using input::Key;
using input::key_at;
using profile::Mode;
using testing::ElementsAre;
using testing::IsEmpty;
using ui::Screen;

/// Longer than a round of a fight, and than any guard against a hurried press.
constexpr app::Elapsed a_round = 3s;

constexpr Tile arrival{2, 2};
constexpr Tile ladder{7, 4};
constexpr Command punch = Hit{Attack::punch};
constexpr Command cast_spell = Hit{Attack::spell};

Dungeon hall(const Words& overrides = {}) {
  return Dungeon({"#########", "#...#####", "#.@....##", "#...##.##", "######.>#"}, overrides);
}

/// A bat that is met in the first tick, and does no more than 1 damage a round.
Dungeon ambush(Words overrides) {
  overrides.insert(overrides.begin(), "monsters.bat.luck=0");
  return hall(overrides).monster("bat", arrival);
}

/// It outlasts a test, and flight never fails.
Dungeon long_fight() {
  return ambush({"monsters.bat.hp=99", "climber.luck=0.5"}).carrying({"potion"});
}

/// One punch slays the bat, and gains a level.
Dungeon easy_level() {
  return ambush({"monsters.bat.hp=1", "monsters.bat.xp=3"});
}

glm::vec2 pixel_of(Tile tile, const Desk& desk, float height = 0) {
  return scene::floor_camera(desk.state().ascent.floor.open, Desk::size)
      .to_pixel(scene::on_floor({tile.x, tile.y}) + glm::vec3(0, height, 0));
}

void click_at(Desk& desk, glm::vec2 pixel) {
  desk.point_at(pixel);
  desk.tap(Key::mouse_left);
}

void pick(Desk& desk, std::string_view widget) {
  desk.pass(a_round);
  desk.click(widget);
}

/// Those that the game took.
std::vector<Command> commands_of(const Desk& desk) {
  std::vector<Command> commands;
  for (const Replay::Input& input : desk.session.run().recording().inputs) {
    if (const auto* command = std::get_if<Command>(&input.action)) {
      commands.push_back(*command);
    }
  }
  return commands;
}

void expect_replayed(const Desk& desk) {
  Playback playback(parse_replay(to_json(desk.session.run().recording())));
  while (!playback.finished()) {
    playback.step();
  }
  EXPECT_THAT(playback.partings(), IsEmpty());
  EXPECT_EQ(playback.game().hash(), desk.game().hash());
}

/// The client, playing a staged run that it has found as Ascent's save.
class Climbing {
 public:
  explicit Climbing(const Dungeon& dungeon) : desk(saved_in(home, dungeon)) {
    desk.click("Continue Ascent");
  }

  const Ascent& ascent() const { return desk.state().ascent; }
  Tile tile() const { return ascent().climber.walker.tile(); }
  ItemKind item(std::string_view name) const { return item_named(desk.game().rules(), name); }

  ScratchFolder home;
  Desk desk;

 private:
  static ScratchFolder& saved_in(ScratchFolder& folder, const Dungeon& dungeon) {
    std::filesystem::create_directory(folder.path("data"));
    folder.write("data/ascent.save.json", to_save(dungeon.game()));
    return folder;
  }
};

TEST(AscentMenu, ItsTabBeginsAClimbAtOnceAndIsRememberedWithASaveOfItsOwn) {
  const ScratchFolder home;
  {
    Desk desk(home, {"--seed", "oak"});
    desk.click("Ascent");
    pick(desk, "Begin Day One");
    ASSERT_EQ(desk.state().phase, Phase::floor);
    desk.pass(100ms);
    EXPECT_EQ(desk.state().tick, 10);
    EXPECT_TRUE(desk.context().hints);
    desk.quit();
  }
  Desk desk(home);
  EXPECT_FALSE(desk.profile.saved(Mode::classic));
  EXPECT_EQ(desk.profile.scores().front().seed_word, "oak");
  EXPECT_EQ(desk.context().focused, "Continue Ascent");
  desk.tap(Key::enter);
  desk.pass(1s);
  EXPECT_GT(desk.context().countdown, 0);
  EXPECT_EQ(desk.state().tick, 10);
}

TEST(AscentMenu, OnlyChangedRulesMakeItPractice) {
  const ScratchFolder home;
  EXPECT_EQ(Desk(home, {"--rules", "ascent"}).session.lobby().mode, Mode::ascent);
  EXPECT_EQ(Desk(home, {"--rules", "ascent", "--set", "ascent.places=4"}).session.lobby().mode,
            Mode::practice);
}

TEST(Walking, AClickLeadsRoundCornersToATileOrToTheLadderThatHidesIt) {
  Climbing climb(hall());
  climb.desk.pass(a_round);
  click_at(climb.desk, pixel_of({1, 3}, climb.desk));
  climb.desk.pass(a_round);
  EXPECT_EQ(climb.tile(), (Tile{1, 3}));

  click_at(climb.desk, pixel_of(ladder, climb.desk, 3));
  climb.desk.pass(a_round);
  EXPECT_EQ(climb.ascent().floor.number, 2);
  climb.desk.profile.finish_writing();
  EXPECT_EQ(load_save(climb.home.path("data/ascent.save.json")).state().ascent.floor.number, 2);
}

TEST(Walking, AWallCountsAsTheCorridorBesideItAndThePanelsAsNothing) {
  Climbing climb(hall());
  Desk& desk = climb.desk;
  desk.pass(a_round);
  click_at(desk, {30, 30});
  click_at(desk, {300, Desk::size.y - 30});
  EXPECT_THAT(commands_of(desk), IsEmpty());
  click_at(desk, pixel_of({5, 1}, desk));
  EXPECT_THAT(commands_of(desk), ElementsAre(Command(WalkTo{{5, 2}})));
}

TEST(Walking, EachKeyAndEachWayOfAGamepadMakesOneStep) {
  using Compass = std::array<Key, 4>;
  Climbing climb(hall());
  for (const Compass& keys :
       {Compass{key_at('W'), key_at('D'), key_at('S'), key_at('A')},
        Compass{Key::up, Key::right, Key::down, Key::left},
        Compass{Key::pad_up, Key::pad_right, Key::pad_down, Key::pad_left},
        Compass{Key::stick_up, Key::stick_right, Key::stick_down, Key::stick_left}}) {
    std::vector<Tile> visited;
    for (const Key key : keys) {
      climb.desk.tap(key);
      climb.desk.pass(500ms);
      visited.push_back(climb.tile());
    }
    EXPECT_THAT(visited, ElementsAre(Tile{2, 1}, Tile{3, 1}, Tile{3, 2}, arrival));
  }
}

TEST(Walking, AKeyThatIsHeldThroughAPauseLeadsOnAndOneLetGoThereDoesNot) {
  Climbing climb(hall());
  Desk& desk = climb.desk;
  desk.press(key_at('A'));
  desk.tap(Key::escape);
  desk.release(key_at('A'));
  desk.press(key_at('D'));
  desk.pass(a_round);
  EXPECT_EQ(climb.tile(), arrival);
  desk.tap(Key::escape);
  desk.pass(a_round);
  EXPECT_EQ(climb.tile(), (Tile{6, 2}));
}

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

TEST(AscentScores, RankByFloorsThenScoreThenMonstersAndComeBackFromTheirFiles) {
  const auto stored = [](const char* word, profile::Height height, std::int32_t slain) {
    const profile::Score score{.mode = Mode::ascent,
                               .seed_word = word,
                               .banished = slain,
                               .outcome = Outcome::life,
                               .height = std::move(height)};
    return profile::parse_score(to_json(score), "score");
  };
  const std::vector scores{stored("d", {3, 90}, 9), stored("c", {4, 40}, 1),
                           stored("b", {4, 40}, 2), stored("a", {4, 42}, 0)};
  std::string order;
  for (const profile::Score& score : best_of(scores, Mode::ascent)) {
    order += score.seed_word;
  }
  EXPECT_EQ(order, "abcd");
}

/// A fight, its level, steps by key and a walk by mouse, at times that fit no frame or tick.
std::string recording_at(app::Elapsed frame) {
  Climbing climb(easy_level());
  std::vector<input::TimedEvent> script;
  const auto hold = [&script](Key key, input::Instant from, app::Elapsed time) {
    script.push_back({from, input::KeyChanged{key, true}});
    script.push_back({from + time, input::KeyChanged{key, false}});
  };
  hold(key_at('1'), 1'003'337us, 1ms);
  hold(key_at('2'), 5'007'111us, 1ms);
  hold(Key::up, 5'203'500us, 1ms);
  hold(Key::right, 5'251'900us, 333ms);
  script.push_back({6s, input::PointerMoved{pixel_of(ladder, climb.desk) / glm::vec2(Desk::size)}});
  hold(Key::mouse_left, 6'015'300us, 1ms);

  constexpr input::Instant end = 9s;
  auto next = script.begin();
  for (input::Instant now{}; now < end;) {
    now = std::min(now + frame, end);
    const auto first = next;
    next = std::find_if(first, script.end(), [now](const auto& timed) { return timed.at > now; });
    climb.desk.controller.advance(now, {first, next});
  }
  EXPECT_EQ(climb.ascent().floor.number, 2);
  expect_replayed(climb.desk);
  return to_json(climb.desk.session.run().recording());
}

TEST(Timing, TheSameTimedInputsGiveTheSameClimbAtAnyFrameRate) {
  const std::string at_60 = recording_at(16'666'667ns);
  EXPECT_TRUE(recording_at(4'166'667ns) == at_60);
  EXPECT_TRUE(recording_at(170ms) == at_60);
  EXPECT_TRUE(recording_at(2s) == at_60);
}

class WatchingAClimb : public testing::Test {
 protected:
  std::int32_t floor() const { return desk.state().ascent.floor.number; }

  ScratchFolder home;
  Desk desk{home, {"--rules", "ascent", "--watch", "mage", "--seed", "3"}};
};

TEST_F(WatchingAClimb, ItEndsAsTheBotsRunDidWhateverThePlayerPresses) {
  const StateHash end = desk.session.run().recording().last_game().hash();
  desk.press(key_at('A'));
  desk.tap(Key::up, 4);
  for (int second = 0; second < 200 && desk.screen() == Screen::playing; ++second) {
    desk.tap(key_at('4'));
    desk.tap(key_at('E'));
    click_at(desk, glm::vec2(Desk::size) / 2.F);
    desk.pass(1s, 1s);
  }
  EXPECT_EQ(desk.screen(), Screen::defeat);
  EXPECT_EQ(desk.game().hash(), end);
}

TEST_F(WatchingAClimb, ThePhaseKeysGoFromFloorToFloorAndASeekLeavesAFightBehind) {
  desk.tap(Key::page_down, 3);
  EXPECT_EQ(floor(), 4);
  desk.tap(Key::page_up);
  EXPECT_EQ(floor(), 3);
  while (!desk.session.run().is_showing_blows()) {
    desk.pass(20ms);
  }
  desk.session.handle(ui::Seek{0});
  EXPECT_EQ(floor(), 1);
  EXPECT_FALSE(desk.context().bout);
}

TEST_F(WatchingAClimb, AFightCanBeTakenOver) {
  while (desk.state().phase != Phase::fight) {
    desk.pass(20ms);
  }
  const StateHash handed = desk.game().hash();
  desk.tap(key_at('T'));
  EXPECT_EQ(desk.profile.saved(Mode::practice).value().hash(), handed);
  desk.tap(key_at('4'));
  EXPECT_EQ(commands_of(desk).back(), Command(Flee{}));
  expect_replayed(desk);
}

TEST(Replays, AFightThatFollowsAnotherAtOnceShowsItsOwnFoe) {
  Climbing climb(ambush({"monsters.bat.hp=1"}).monster("spider", arrival));
  Desk& desk = climb.desk;
  desk.pass(a_round);
  desk.tap(key_at('1'));
  desk.pass(2 * a_round);
  const view::Bout played = desk.context().bout.value();
  ASSERT_EQ(played.kind, monster_named(desk.game().rules(), "spider"));

  desk.session.handle(ui::AppRequest::watch_again);
  desk.pass(4 * a_round);
  EXPECT_EQ(desk.context().bout.value().foe, played.foe);
}

/// A Campaign whose wizard has just gone in, by the work panel.
class CampaignClimb : public testing::Test {
 protected:
  void enter(const Words& overrides) {
    Words arguments{"--rules", "campaign", "--seed", "1", "--set", "ascent.moving.pace=10"};
    for (const std::string& change : overrides) {
      arguments.insert(arguments.end(), {"--set", "ascent." + change});
    }
    desk_.emplace(home, arguments);
    desk().begin();
    pick(desk(), "Begin Day One");
    morning = desk().state();
    pick(desk(), "Climb");
    ASSERT_EQ(desk().state().phase, Phase::floor);
  }

  void reach_ladder() {
    enter({"population.most=0"});
    desk().pass(1s);
    click_at(desk(), pixel_of(desk().state().ascent.floor.ladder, desk()));
    desk().pass(2 * a_round);
    ASSERT_EQ(desk().screen(), Screen::offer);
  }

  Desk& desk() { return desk_.value(); }

  ScratchFolder home;
  State morning;

 private:
  std::optional<Desk> desk_;
};

TEST_F(CampaignClimb, TheKeysLeadTheClimberAndADoubleClickLeadsNowhere) {
  enter({"population.most=0"});
  desk().tap(Key::mouse_left);
  const Tile start = desk().state().ascent.floor.arrival;
  desk().tap(key_at('W'));
  desk().tap(key_at('2'));
  desk().pass(1s);
  EXPECT_EQ(desk().state().ascent.climber.walker.tile(), beside(start, Heading::north));
  EXPECT_THAT(commands_of(desk()), ElementsAre(Command(Climb{})));
}

TEST_F(CampaignClimb, TheLadderOffersACardAndTheDayGoesOn) {
  reach_ladder();
  pick(desk(), "Option 2");
  EXPECT_EQ(desk().state().campaign.deck.size(), morning.campaign.deck.size() + 1);
  EXPECT_EQ(desk().state().stock.lore, morning.stock.lore);
  pick(desk(), "Climb");
  EXPECT_FALSE(desk().session.run().view().is_inside()) << "one floor a day";
  desk().end_phase();
  EXPECT_NE(desk().state().phase, Phase::day);
  expect_replayed(desk());
}

TEST_F(CampaignClimb, TheOfferOutlastsQuittingAndGivesLoreInPlaceOfACard) {
  reach_ladder();
  desk().quit();
  Desk later(home);
  later.click("Continue Practice");
  pick(later, "Take None");
  EXPECT_EQ(later.state().campaign.deck.size(), morning.campaign.deck.size());
  EXPECT_GT(later.state().stock.lore, morning.stock.lore);
  EXPECT_EQ(later.screen(), Screen::playing);
}

TEST_F(CampaignClimb, TheViewerStopsBeforeInsideAndAfterIt) {
  reach_ladder();
  pick(desk(), "Option 1");
  desk().session.handle(ui::AppRequest::watch_again);
  desk().tap(Key::page_down);
  EXPECT_EQ(desk().state().phase, Phase::floor);
  desk().tap(Key::page_down);
  EXPECT_EQ(desk().state().phase, Phase::day);
  EXPECT_EQ(desk().context().viewing.value().chapters.size(), 3);
}

TEST_F(CampaignClimb, AFallIsShownToItsEndAndLateClicksSpendNothingOfTheDay) {
  enter({"population.most=0", "lingering.after=1", "monsters.ghost.speed=2", "monsters.ghost.hp=99",
         "monsters.ghost.body=99", "monsters.ghost.mind=99"});
  while (desk().state().phase != Phase::day) {
    desk().pass(a_round);
    desk().tap(key_at('1'));
  }
  while (desk().context().bout.value().climber_hp > 0) {
    desk().pass(20ms);
  }
  desk().pass(1s);
  EXPECT_TRUE(desk().session.run().view().is_inside()) << "the wizard is seen to fall";
  while (desk().context().bout) {
    desk().pass(20ms);
  }
  desk().click("Research spell");
  EXPECT_EQ(desk().state().actions, morning.actions - 1);
  EXPECT_LT(desk().state().wizard.life, morning.wizard.life);
  pick(desk(), "Research spell");
  EXPECT_EQ(desk().state().actions, morning.actions - 2);
  expect_replayed(desk());
}

}  // namespace
}  // namespace cataclysm::support
