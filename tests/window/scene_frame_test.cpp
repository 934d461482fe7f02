#include <glad/gl.h>

#include <array>
#include <cstddef>
#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "app/window.hpp"
#include "canvas/passes.hpp"
#include "render/draw_call_counter.hpp"
#include "render/image.hpp"
#include "scene/scene.hpp"
#include "support/trial.hpp"

namespace cataclysm::scene {
namespace {

constexpr glm::ivec2 size{640, 360};

/// The mean difference between two pictures, in steps of one channel.
double difference(const render::Image& a, const render::Image& b) {
  double sum = 0;
  for (std::size_t index = 0; index < a.pixels.size(); ++index) {
    sum += std::abs(a.pixels[index] - b.pixels[index]);
  }
  return sum / static_cast<double>(a.pixels.size());
}

/// Forty raiders in view, and shots from a sentry on every plinth.
Game siege_in(int act) {
  Game game(
      load_rules("campaign", {"campaign.first_act=" + std::to_string(act), "night.raid_chance=1"}),
      Seed{1});
  game.apply(EndDay{});
  game.apply(Proceed{});
  State state = game.state();
  const auto& cards = game.rules().campaign->cards;
  std::size_t card = 0;
  for (Plinth& plinth : state.campaign.plinths) {
    while (!cards[card % cards.size()].sentry) {
      ++card;
    }
    plinth.sentry = Sentry{.card = static_cast<CardId>(state.campaign.deck.size())};
    state.campaign.deck.push_back({.kind = static_cast<CardKind>(card++ % cards.size()),
                                   .pile = Pile::exhaust,
                                   .used = true});
  }
  state.raid.entered = 40;
  state.raiders.resize(40);
  for (std::size_t row = 0; row < state.raiders.size(); ++row) {
    state.raiders.id[row] = state.last_raider = static_cast<RaiderId>(row + 1);
    state.raiders.kind[row] = static_cast<RaiderKind>(row % game.rules().raiders.size());
    state.raiders.x[row] = Length::whole(static_cast<int>(row) - 20);
    state.raiders.hp[row] = state.raiders.max_hp[row] = Points::whole(1000);
  }
  Game siege(game.shared_rules(), state);
  siege.tick({});
  return siege;
}

class SceneFrame : public testing::Test {
 protected:
  render::Image picture_of(const Game& game) {
    scene.update({game, game}, 0, size);
    scene.draw({game, game});
    return render::read_framebuffer(size);
  }

  app::Window window{{.size = size, .visible = false}};
  art::Atlas atlas;
  Scene scene{atlas};
};

TEST_F(SceneFrame, SixtyRaidersAndAnyHudTakeAtMostFortyDrawCalls) {
  support::Trial raid(support::endless_raid(60));
  raid.tick(30, support::cast_at(20, 1));
  render::DrawCallCounter counter;
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    scene.set_quality(quality);
    // The first frame at a quality is the worst, as it fills every cache.
    picture_of(raid.game());
    const int calls = counter.take();
    EXPECT_GT(calls, 10);
    EXPECT_LE(calls + int{canvas::Passes::count}, 40) << "at quality " << static_cast<int>(quality);
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
  }
}

TEST_F(SceneFrame, EveryQualityShowsMuchTheSamePicture) {
  const Game raid = support::endless_raid(10);
  const render::Image high = picture_of(raid);
  for (const Quality quality : {Quality::low, Quality::medium}) {
    scene.set_quality(quality);
    EXPECT_LT(difference(picture_of(raid), high), 6) << "at quality " << static_cast<int>(quality);
  }
  const Game day = support::Stage().game();
  scene.reset(day);
  EXPECT_GT(difference(picture_of(day), high), 12);
}

TEST_F(SceneFrame, EachMapIsUnlikeTheLastAndKeepsToTheDrawCalls) {
  render::DrawCallCounter counter;
  scene.set_quality(Quality::medium);
  render::Image last = picture_of(support::Stage().game());
  for (int act = 1; act <= 4; ++act) {
    const Game game(load_rules("campaign", {"campaign.first_act=" + std::to_string(act)}), Seed{1});
    scene.reset(game);
    counter.take();
    const render::Image picture = picture_of(game);
    EXPECT_LE(counter.take() + int{canvas::Passes::count}, 40) << "in act " << act;
    EXPECT_GT(difference(picture, last), 12) << "in act " << act;
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
    last = picture;
  }
}

TEST_F(SceneFrame, SentriesOfEveryKindAndFortyRaidersKeepToTheDrawCalls) {
  render::DrawCallCounter counter;
  scene.set_quality(Quality::medium);
  for (int act = 1; act <= 4; ++act) {
    const Game game = siege_in(act);
    scene.reset(game);
    counter.take();
    picture_of(game);
    EXPECT_LE(counter.take() + int{canvas::Passes::count}, 40) << "in act " << act;
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
  }
}

// A negative colour becomes no number at all in HDR, and bloom spreads that into a block.
TEST_F(SceneFrame, AWoundsFlashStaysOnTheWizard) {
  const Game raid = support::endless_raid(1);
  const std::array<Event, 1> wound{StrikeLanded{.target = StrikeTarget::wizard}};
  scene.set_comfort({.shake = 0});
  const render::Image before = picture_of(raid);
  scene.update({raid, raid, 1, wound}, 0, size);
  const render::Image after = picture_of(raid);
  int changed = 0;
  for (std::size_t index = 0; index < after.pixels.size(); ++index) {
    changed += std::abs(after.pixels[index] - before.pixels[index]) > 64 ? 1 : 0;
  }
  EXPECT_GT(changed, 0);
  EXPECT_LT(changed, size.x * size.y / 50);
}

TEST_F(SceneFrame, ACachedSkyKeepsUpWithAJumpToAnotherPhase) {
  const Game day = support::Stage().game();
  const Game raid = support::endless_raid(1);
  scene.set_quality(Quality::low);
  const render::Image fresh = picture_of(raid);
  scene.reset(day);
  picture_of(day);
  scene.reset(raid);
  EXPECT_LT(difference(picture_of(raid), fresh), 0.5);
}

}  // namespace
}  // namespace cataclysm::scene
