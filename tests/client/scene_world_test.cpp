#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "cataclysm/listener.hpp"
#include "cataclysm/rules_file.hpp"

#include "scene/distance.hpp"
#include "scene/world.hpp"
#include "support/stage.hpp"

namespace cataclysm::scene {
namespace {

using art::Clip;

constexpr glm::ivec2 screen{1280, 720};
constexpr float tick_seconds = 1.F / ticks_per_second;
constexpr int patience = 60 * ticks_per_second;

Game game_with(std::vector<std::string> overrides) {
  overrides.emplace_back("night.raid_chance=1");
  return {load_rules("classic", overrides), Seed{1}};
}

Game with_integrity(int integrity) {
  return game_with({"start.tower=" + std::to_string(integrity)});
}

/// A game and the world that shows it, a frame to each tick.
struct Stage {
  explicit Stage(const std::vector<std::string>& overrides = {}) : game(game_with(overrides)) {}

  void play(int ticks, const Controls& controls = {}) {
    for (int tick = 0; tick < ticks; ++tick) {
      const Game previous = game;
      game.tick(controls, &log);
      world.update({game, previous, 1, log.events()}, tick_seconds, screen);
      log.clear();
    }
  }

  template <class Condition>
  bool play_until(Condition met, const Controls& controls = {}) {
    for (int tick = 0; tick < patience && !met(); ++tick) {
      play(1, controls);
    }
    return met();
  }

  void begin_raid() { game.apply(EndDay{}, &log); }
  const Actor& wizard() const { return world.actors().wizard(); }
  const Actor& hindmost() const { return world.actors().all().front(); }

  render::DrawList drawn() const {
    render::DrawList list;
    world.draw(list, {game, game});
    return list;
  }

  Game game;
  EventLog log;
  World world{game, screen};
};

std::vector<float> glow_coordinates(const render::DrawList& list) {
  std::vector<float> coordinates;
  for (const render::GlowLayer* layer : {&list.behind, &list.in_front}) {
    for (const render::Quad& quad : layer->quads()) {
      coordinates.insert(coordinates.end(), {quad[0].position.x, quad[2].position.y});
    }
  }
  return coordinates;
}

TEST(RuinedTower, LosesAndRegainsPiecesWithItsIntegrity) {
  const Game sound = with_integrity(90);
  const Game battered = with_integrity(30);
  render::Particles particles;
  RuinedTower tower(sound);
  const std::size_t at_first = tower.standing();

  tower.update(battered, 10, particles);
  EXPECT_LT(tower.standing(), at_first);
  EXPECT_EQ(tower.standing(), RuinedTower(battered).standing());
  tower.update(sound, 10, particles);
  EXPECT_EQ(tower.standing(), at_first);
}

TEST(RuinedTower, CollapsesWhenItFalls) {
  Stage stage({"start.tower=1", "start.ward=0", "raid.notice=0"});
  const std::size_t at_first = RuinedTower(stage.game).standing();
  stage.begin_raid();
  ASSERT_TRUE(stage.play_until([&] { return stage.game.state().outcome == Outcome::tower; }));
  EXPECT_LT(RuinedTower(stage.game).standing(), at_first / 2);
}

TEST(WardRing, IsAsBrightAsTheWardIsStrong) {
  const auto brightness = [](const std::string& ward) {
    return WardRing(game_with({"start.ward=" + ward})).brightness();
  };
  EXPECT_EQ(brightness("0"), 0);
  EXPECT_LT(brightness("10"), brightness("40"));
  EXPECT_LT(brightness("1000"), 1);
}

TEST(Actors, TheWizardRunsJumpsFallsAndRests) {
  Stage stage;
  stage.play(5, {.move = Move::left});
  EXPECT_EQ(stage.wizard().clip, Clip::walk);
  EXPECT_EQ(stage.wizard().facing, -1);
  stage.play(5, {.jump = true});
  EXPECT_EQ(stage.wizard().clip, Clip::jump);
  EXPECT_TRUE(stage.play_until([&] { return stage.wizard().clip == Clip::fall; }));
  EXPECT_TRUE(stage.play_until([&] { return stage.wizard().clip == Clip::idle; }));
  EXPECT_EQ(stage.wizard().facing, -1);
}

TEST(Actors, TheWizardFacesASpellWhileRunningFromIt) {
  Stage stage;
  stage.begin_raid();
  stage.play(5, {.move = Move::left, .cast = true, .aim = {Length::whole(20), Length::whole(1)}});
  EXPECT_EQ(stage.wizard().clip, Clip::running_cast);
  EXPECT_EQ(stage.wizard().facing, 1);
  const float stride = stage.wizard().progress;
  stage.play(2, {.move = Move::left});
  EXPECT_LT(stage.wizard().progress, stride) << "his legs go backward";
  stage.play(10, {});
  EXPECT_EQ(stage.wizard().clip, Clip::cast);
}

TEST(Actors, ARaiderWalksInWindsUpAndStrikes) {
  Stage stage;
  stage.begin_raid();
  ASSERT_TRUE(stage.play_until([&] { return stage.hindmost().clip == Clip::walk; }));
  EXPECT_LT(stage.hindmost().facing * stage.hindmost().anchor.x, 0);
  ASSERT_TRUE(stage.play_until([&] { return stage.hindmost().clip == Clip::windup; }));
  EXPECT_TRUE(stage.play_until([&] { return stage.hindmost().clip == Clip::strike; }));
}

TEST(Actors, TheBanishedLingerAndThenLeave) {
  Stage stage({"raid.spawn_gap=20", "spells.moon_ward.damage=500", "spells.moon_ward.mana=0"});
  stage.begin_raid();
  stage.game.apply(ChooseSpell{Spell::moon_ward});
  ASSERT_TRUE(stage.play_until([&] { return stage.game.state().banished == 1; }, {.cast = true}));
  EXPECT_EQ(stage.hindmost().clip, Clip::banish);
  stage.play(ticks_per_second);
  EXPECT_EQ(stage.world.actors().all().size(), stage.game.state().raiders.size() + 1);
}

TEST(Actors, AreFoundInARaidAlreadyUnderWay) {
  Stage stage;
  stage.begin_raid();
  ASSERT_TRUE(stage.play_until([&] { return stage.game.state().raiders.size() == 3; }));
  EXPECT_EQ(Actors(stage.game).all().size(), 4);
}

TEST(World, AnAmberDuskLeadsIntoTheRaid) {
  Stage stage;
  stage.begin_raid();
  stage.play(30);
  EXPECT_NEAR(stage.world.mood().danger, 0.5, 0.4);
  EXPECT_GT(stage.world.mood().horizon.r, 2 * stage.world.mood().horizon.b);
  stage.play(500);
  EXPECT_LT(stage.world.mood().horizon.r, stage.world.mood().horizon.b);
  EXPECT_NEAR(stage.world.mood().danger, 1, 0.01);
}

TEST(World, TheSameInputsGiveTheSamePictureAndAPauseHoldsIt) {
  Stage first;
  Stage second;
  for (Stage* stage : {&first, &second}) {
    stage->begin_raid();
    stage->play(300, {.cast = true});
  }
  second.world.update({second.game, second.game}, 0, screen);
  EXPECT_EQ(glow_coordinates(first.drawn()), glow_coordinates(second.drawn()));
}

TEST(Actors, ThoseOnOneSpotAreShownApartAndFromTheBackToTheFront) {
  support::Stage staged;
  for (int raider = 0; raider < 5; ++raider) {
    staged.raider("villager", 10);
  }
  const Actors actors(staged.raider("villager", 20).game());
  const std::span<const Actor> raiders = actors.all().first(6);
  for (std::size_t later = 1; later < raiders.size(); ++later) {
    EXPECT_LE(raiders[later - 1].position().z, raiders[later].position().z);
    for (const Actor& earlier : raiders.first(later)) {
      EXPECT_GT(glm::distance(earlier.position(), raiders[later].position()), 1);
    }
  }
  for (const Actor& raider : raiders) {
    EXPECT_NEAR(raider.position().x, raider.anchor.x, raider.anchor.x == 20 ? 0 : 1.5);
  }
}

TEST(WardReach, ShowsWhileMoonWardIsChosenAndBrightensWhenItWouldHit) {
  const auto strength = [](Spell spell, double raider_x) {
    return WardReach(support::Stage().spell(spell).raider("rogue", raider_x).game()).strength();
  };
  EXPECT_EQ(WardReach(support::Stage().spell(Spell::moon_ward).game()).strength(), 0);
  EXPECT_EQ(strength(Spell::ember_bolt, 5), 0);
  EXPECT_GT(strength(Spell::moon_ward, 8), 0);
  EXPECT_GT(strength(Spell::moon_ward, -7), strength(Spell::moon_ward, 8));
}

TEST(Comfort, ScalesTheShake) {
  const auto shaken_by = [](float shake) {
    Stage stage({"wizard.start_x=0"});
    stage.world.set_comfort({.shake = shake});
    stage.begin_raid();
    stage.game.apply(ChooseSpell{Spell::moon_ward});
    stage.play(1, {.cast = true});
    return stage.world.camera().eye.x;
  };
  EXPECT_EQ(shaken_by(0), 0);
  EXPECT_GT(shaken_by(1), 0.01);
  EXPECT_NEAR(shaken_by(0.5F), shaken_by(1) / 2, 1e-5);
}

TEST(Comfort, ReducedFlashesDimTheLance) {
  const auto light_of_lance = [](bool reduced) {
    Stage stage({"start.lore=2"});
    stage.world.set_comfort({.reduced_flashes = reduced});
    stage.begin_raid();
    stage.game.apply(ChooseSpell{Spell::void_lance});
    stage.play(2, {.cast = true, .aim = {Length::whole(20), Length::whole(1)}});
    const render::DrawList list = stage.drawn();
    float light = 0;
    for (const render::Quad& quad : list.in_front.quads()) {
      const float length = glm::distance(quad[0].position, quad[1].position);
      light += length > 5 ? quad[0].colour.b : 0;
    }
    return light;
  };
  EXPECT_LT(light_of_lance(true), light_of_lance(false) / 2);
}

TEST(Comfort, ReducedFlashesLeaveTheScreensEdgesAlone) {
  for (const bool reduced : {false, true}) {
    Stage stage({"wizard.start_x=-10"});
    stage.world.set_comfort({.reduced_flashes = reduced});
    stage.begin_raid();
    ASSERT_TRUE(stage.play_until([&] { return stage.wizard().flash > 0; }));
    EXPECT_EQ(stage.drawn().grade.edge_glow.r > 0, !reduced);
  }
}

TEST(Distance, NoLedgeCrossesTheMoonWhereverTheWizardStands) {
  const render::Model ledge = ledge_model();
  for (int x = -30; x <= 30; ++x) {
    CameraRig rig;
    rig.follow({x, 0}, 0, {800, 600});
    render::DrawList list;
    list.begin(rig.camera());
    draw_distance(list, 0);
    float nearest = 1;
    for (const render::Instance& copy : list.copies_of(index_of(MeshId::showpiece))) {
      for (const render::Vertex& corner : ledge.vertices()) {
        const glm::vec3 ray =
            glm::vec3(copy.transform * glm::vec4(corner.position, 1)) - list.camera.eye;
        nearest = std::min(nearest, glm::distance(ray / -ray.z, moon_direction));
      }
    }
    EXPECT_GT(nearest, moon_radius) << "with the wizard at " << x;
  }
}

TEST(World, ALanceIntoTheGroundStaysFinite) {
  Stage stage({"start.lore=2", "wizard.start_x=0"});
  stage.begin_raid();
  stage.game.apply(ChooseSpell{Spell::void_lance});
  const std::size_t before = stage.drawn().in_front.quads().size();
  stage.play(2, {.cast = true, .aim = {Length{}, Length::whole(-5)}});
  EXPECT_GT(stage.drawn().in_front.quads().size(), before);
  for (const float coordinate : glow_coordinates(stage.drawn())) {
    ASSERT_TRUE(std::isfinite(coordinate));
  }
}

}  // namespace
}  // namespace cataclysm::scene
