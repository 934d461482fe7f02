#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "desk.hpp"
#include "scene/camera_rig.hpp"
#include "ui/buttons.hpp"
#include "ui/damage_numbers.hpp"
#include "ui/field/turn.hpp"
#include "ui/lessons.hpp"

namespace cataclysm::ui {
namespace {

using namespace std::chrono_literals;
using input::Key;

constexpr int plays = 2;

std::vector<std::string> campaign_arguments() {
  return {"--rules", "campaign",
          "--seed",  "3",
          "--set",   "night.raid_chance=1",
          "--set",   "campaign.turns.first_dusk_sentries=2",
          "--set",   "campaign.turns.first_dusk_plays=" + std::to_string(plays)};
}

/// The first dusk of a run. The first two cards of the hand are sentries.
class Dusk : public testing::Test {
 protected:
  Dusk() {
    desk.session.handle(AppRequest::abandon_saved_run);
    desk.end_phase();
    desk.pass(1s);
  }

  FieldPlan plan() const { return {desk.context(), Layout(desk.context()), desk.game()}; }
  const Campaign& campaign() const { return desk.state().campaign; }
  std::optional<CardId> card_on(PlinthId plinth) const {
    const std::optional<Sentry>& sentry = campaign().of(plinth).sentry;
    return sentry ? std::optional(sentry->card) : std::nullopt;
  }

  support::ScratchFolder home;
  support::Desk desk{home, campaign_arguments()};
};

TEST_F(Dusk, AClickOnACardAndThenOnAPlinthPlaysIt) {
  const CardSpot card = plan().cards.at(0);
  desk.click(card.name);
  EXPECT_EQ(desk.context().held, card.card);
  desk.click(name_of(PlinthId{1}));
  EXPECT_EQ(card_on(PlinthId{1}), card.card);
  EXPECT_FALSE(desk.context().held);

  const CardSpot second = plan().cards.at(0);
  desk.click(second.name);
  desk.click(name_of(PlinthId{1}));
  EXPECT_EQ(campaign().plays, plays - 1);
  EXPECT_EQ(desk.context().held, second.card);
}

TEST_F(Dusk, ACardCanBeDraggedOntoAPlinth) {
  const CardSpot card = plan().cards.at(0);
  desk.point_at(card.name);
  desk.press(Key::mouse_left);
  desk.point_at(name_of(PlinthId{0}));
  desk.release(Key::mouse_left);
  EXPECT_EQ(card_on(PlinthId{0}), card.card);
}

TEST_F(Dusk, AHeldCardCanBePutBackAndNoClickCasts) {
  for (const Key key : {Key::escape, Key::mouse_right, Key::mouse_left, Key::pad_b}) {
    desk.click(plan().cards.at(0).name);
    ASSERT_TRUE(desk.context().held);
    desk.point_at(glm::vec2(support::Desk::size) * glm::vec2(0.5F, 0.4F));
    desk.session.run().forget_events();
    desk.tap(key);
    desk.pass(100ms);
    EXPECT_FALSE(desk.context().held);
    EXPECT_EQ(desk.screen(), Screen::playing);
    EXPECT_TRUE(desk.session.run().view().events.empty());
  }
  desk.tap(Key::escape);
  EXPECT_EQ(desk.screen(), Screen::paused);
}

TEST_F(Dusk, KeysPlayAWholeTurn) {
  const CardId card = plan().cards.at(1).card;
  desk.tap(input::key_at('2'));
  const std::string nearest = desk.context().focused;
  desk.tap(Key::left);
  const FieldPlan before = plan();
  const PlinthSpot* const chosen = find_spot(before.plinths, desk.context().focused);
  ASSERT_NE(chosen, nullptr);
  EXPECT_EQ((chosen + 1)->name, nearest);
  desk.tap(Key::enter);
  EXPECT_EQ(card_on(chosen->plinth), card);

  desk.tap(Key::enter, 2);
  EXPECT_EQ(campaign().plays, 0);
  EXPECT_EQ(desk.context().focused, call_name);
  desk.tap(Key::enter);
  EXPECT_EQ(desk.state().phase, Phase::raid);
}

TEST_F(Dusk, AGamepadPlaysACardAndReachesEveryRow) {
  desk.tap(Key::pad_a);
  EXPECT_FALSE(desk.context().held);
  const CardId card = plan().cards.at(0).card;
  desk.tap(Key::pad_right);
  desk.tap(Key::pad_a, 2);
  EXPECT_EQ(campaign().of(card).pile, Pile::exhaust);

  std::set<std::string> reached;
  for (int row = 0; row < 8; ++row) {
    desk.tap(Key::pad_up);
    for (int step = 0; step < 12; ++step) {
      desk.tap(Key::pad_right);
      reached.insert(desk.context().focused);
    }
  }
  for (const Widget& widget : widgets_of(desk.context(), desk.game())) {
    EXPECT_EQ(reached.contains(widget.name), widget.focusable) << widget.name;
  }
}

TEST_F(Dusk, APilesButtonOpensIt) {
  desk.click("Discard pile");
  EXPECT_EQ(desk.screen(), Screen::cards);
  EXPECT_EQ(desk.session.lobby().pile, Pile::discard);
}

TEST_F(Dusk, InARaidAClickCastsOnASentryButNotOnAPanel) {
  desk.click(call_name);
  desk.pass(500ms);
  const Mana mana = desk.state().wizard.mana;
  const auto click_at = [&](const Rect& rect) {
    desk.point_at(rect.centre() * Layout(desk.context()).scale);
    desk.tap(Key::mouse_left);
    desk.pass(20ms);
  };
  click_at(plan().deck.rect);
  click_at(plan().wave);
  EXPECT_EQ(desk.screen(), Screen::playing);
  EXPECT_GE(desk.state().wizard.mana, mana);
  click_at(plan().plinths.at(2).rect);
  EXPECT_LT(desk.state().wizard.mana, mana);
}

TEST_F(Dusk, HintsLeadThroughTheTurn) {
  Lessons lessons;
  const auto hint = [&] {
    lessons.update(desk.game(), desk.session.run().view().events, 0,
                   desk.context().held.has_value());
    return lessons.current();
  };
  EXPECT_EQ(hint(), Lesson::pick_card);
  desk.tap(input::key_at('1'));
  EXPECT_EQ(hint(), Lesson::place_card);
  desk.tap(Key::enter);
  EXPECT_FALSE(hint());
  desk.tap(Key::enter, 2);
  EXPECT_EQ(hint(), Lesson::call_wave);
}

TEST_F(Dusk, SentriesHitsOnOneRaiderGatherAndCriticalOnesStandApart) {
  const RaiderHit hit{.id = RaiderId{1}, .source = DamageSource::arrow, .damage = Points::whole(7)};
  RaiderHit critical = hit;
  critical.critical = true;
  std::vector<Event> events{hit, hit, critical};
  for (std::uint32_t raider = 2; raider < 40; ++raider) {
    RaiderHit other = hit;
    other.id = RaiderId{raider};
    events.emplace_back(other);
  }
  DamageNumbers numbers;
  numbers.update({.game = desk.game(), .previous = desk.game(), .events = events}, 0);
  ASSERT_EQ(numbers.all().size(), DamageNumbers::crowd);
  EXPECT_EQ(numbers.all()[0].text, "14");
  EXPECT_EQ(numbers.all()[1].text, "7!");
}

TEST(WatchedCampaign, EachCardIsPointedOutBeforeItIsPlayedAndTheTurnCanBeTakenOver) {
  const support::ScratchFolder home;
  std::vector<std::string> arguments = campaign_arguments();
  arguments.insert(arguments.end(), {"--set", "campaign.acts=1", "--set",
                                     "campaign.nights_per_act=1", "--watch", "planner"});
  support::Desk desk(home, arguments);
  for (int tenth = 0; tenth < 600 && !held_card(desk.context()); ++tenth) {
    desk.pass(100ms);
  }
  ASSERT_TRUE(held_card(desk.context()));
  desk.pass(500ms);
  EXPECT_EQ(desk.state().campaign.plays, plays);
  desk.pass(1s);
  EXPECT_EQ(desk.state().campaign.plays, plays - 1);

  desk.click("Take over");
  desk.pass(100ms);
  desk.tap(input::key_at('1'));
  desk.tap(Key::enter);
  EXPECT_EQ(desk.state().campaign.plays, plays - 2);
}

void expect_spots_apart_within(const std::vector<Spot>& spots, const Rect& window) {
  constexpr float rounding = 0.01F;
  for (auto spot = spots.begin(); spot != spots.end(); ++spot) {
    const Rect rect = spot->rect.grown(-rounding);
    EXPECT_TRUE(rect.width > 20 && window.contains(rect)) << spot->name;
    for (auto other = spots.begin(); other != spot; ++other) {
      EXPECT_FALSE(rect.overlaps(other->rect)) << spot->name << ", " << other->name;
    }
  }
}

void expect_room_for_all(const Context& context, const Game& game) {
  const Layout layout(context);
  const FieldPlan plan(context, layout, game);
  std::vector<Spot> spots{{"status", layout.status},
                          {"stock", layout.stock},
                          {"tray", plan.tray},
                          {"forecast", plan.forecast},
                          plan.plays};
  if (context.viewing) {
    spots.push_back({"viewer", layout.viewer});
  } else {
    spots.insert(spots.end(), {plan.call, {"pause", layout.of(Button::pause)}});
  }
  for (const Pile pile : all_of<Pile>()) {
    spots.push_back(plan.piles[pile]);
  }
  spots.insert(spots.end(), plan.cards.begin(), plan.cards.end());
  spots.insert(spots.end(), plan.plinths.begin(), plan.plinths.end());
  spots.insert(spots.end(), plan.terrain.begin(), plan.terrain.end());
  expect_spots_apart_within(spots, layout.window);
  expect_spots_apart_within({plan.groups.begin(), plan.groups.end()}, plan.forecast);

  ASSERT_EQ(plan.plinths.size(), game.state().campaign.plinths.size());
  for (const PlinthSpot& spot : plan.plinths) {
    EXPECT_TRUE(spot.rect.contains(spot.seat)) << spot.name;
  }
}

TEST(FieldLayout, OnEveryMapAndWindowAFullHandLeavesEveryPlinthInReach) {
  const std::vector<Chapter> chapters(1);
  for (const int act : {1, 2, 3, 4}) {
    Game game(load_rules("campaign",
                         {"campaign.nights_per_act=1", "campaign.first_act=" + std::to_string(act),
                          "campaign.turns.dusk.draws=10", "wizard.start_x=12",
                          "campaign.relics.hourglass.granted=true"}),
              Seed{3});
    game.apply(EndDay{});
    ASSERT_TRUE(is_turn(game.state()));
    for (const glm::ivec2 size : {glm::ivec2(800, 600), {1280, 720}, {2560, 1080}, {1080, 1920}}) {
      for (const int scale : {75, 100, 125}) {
        SCOPED_TRACE(testing::Message() << act << ": " << size.x << " at " << scale);
        scene::CameraRig rig;
        rig.frame(scene::framing_of(game));
        rig.follow(view::to_vec(game.state().wizard.position), 0, size);
        Context context{.screen = Screen::playing,
                        .surroundings = {.framebuffer = size},
                        .settings = {.ui_scale = scale},
                        .camera = rig.camera()};
        expect_room_for_all(context, game);
        context.viewing = Viewing{.chapters = chapters};
        expect_room_for_all(context, game);
      }
    }
  }
}

}  // namespace
}  // namespace cataclysm::ui
