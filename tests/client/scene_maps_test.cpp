#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "scene/look.hpp"
#include "scene/scenery.hpp"

namespace cataclysm::scene {
namespace {

constexpr std::array map_names{"ashen_gate", "drowned_garden", "shattered_orrery", "rift_crown"};

/// The highest corner of the land among those that `counts`.
template <class Filter>
float highest(const Land& land, Filter counts) {
  float top = -100;
  for (const Bands* bands : {&land.ground, &land.props}) {
    for (const render::Model& band : *bands) {
      for (const render::Vertex& vertex : band.vertices()) {
        top = counts(vertex.position) ? std::max(top, vertex.position.y) : top;
      }
    }
  }
  return top;
}

Land land_of(const Look& look, const std::vector<Stretch>& terrain, Quality quality) {
  Land land(look.ground, terrain, quality);
  look.furnish(land, quality);
  return land;
}

/// A run of short waves that cannot be lost, and the scenery that shows it.
struct Tour {
  explicit Tour(int act)
      : game(load_rules("campaign",
                        {"campaign.first_act=" + std::to_string(act), "campaign.waves.entry_time=1",
                         "campaign.waves.time=1", "campaign.waves.sunrise=2",
                         "campaign.waves.boss_sunrise=2", "night.raid_chance=1",
                         "raid.sanity_loss=0", "raid.sanity_loss_per_day=0", "max.tower=9000",
                         "start.tower=9000", "max.life=9000", "start.life=9000"}),
             Seed{1}) {}

  void step() {
    const std::array<Command, 3> ways_on{Choose{}, Proceed{}, EndDay{}};
    for (const Command& command : ways_on) {
      if (!game.apply(command)) {
        return;
      }
    }
    game.tick({});
  }

  bool reach(Phase phase) {
    while (game.state().phase != phase && game.awaits() != Awaits::nothing) {
      step();
    }
    return game.state().phase == phase;
  }

  Mood mood() const { return Scenery(game).mood(); }

  Game game;
};

float darkness_of(const Scenery& scenery) {
  render::DrawList list;
  scenery.draw_veil(list);
  return list.in_front.quads().empty() ? 0 : list.in_front.quads().front().front().colour.a;
}

TEST(Maps, AKnownMapKeepsItsLookInAnyActAndAnotherBorrowsThatOfItsAct) {
  int act = 0;
  for (const char* name : map_names) {
    ++act;
    EXPECT_EQ(map_look(name, 2).name, name);
    EXPECT_EQ(map_look("salt_marsh", act).name, name);
    EXPECT_EQ(map_look("salt_marsh", act + 4).name, name);
  }
}

TEST(Maps, NothingTallStandsOnThePathOrWhereThePlinthsDo) {
  const auto in_the_way = [](glm::vec3 point) {
    return std::abs(point.x) <= 17 && point.z > -3.5F && point.z < 1;
  };
  for (const char* name : map_names) {
    for (const Quality quality : {Quality::low, Quality::high}) {
      EXPECT_NEAR(highest(land_of(map_look(name, 1), {}, quality), in_the_way), 0, 0.3) << name;
    }
  }
}

TEST(Maps, NeitherGroundNorPropsShowThroughAMire) {
  const std::vector<Stretch> terrain{{TerrainKind::mire, 8, 20}};
  const auto in_the_pool = [](glm::vec3 point) {
    return point.x > 9 && point.x < 19 && point.z > -0.5F && point.z < 3.5F;
  };
  for (const char* name : map_names) {
    const Look& look = map_look(name, 1);
    EXPECT_GT(highest(land_of(look, {}, Quality::high), in_the_pool), 0) << name;
    EXPECT_LT(highest(land_of(look, terrain, Quality::high), in_the_pool), 0) << name;
  }
}

TEST(Scenery, TheSunSetsAtDuskAndRisesOnlyAsTheLastWaveRunsOut) {
  Tour tour(1);
  EXPECT_EQ(tour.mood().daylight, 1);
  ASSERT_TRUE(tour.reach(Phase::dusk));
  EXPECT_LT(tour.mood().sun, 0);

  float highest_sun = 0;
  for (tour.step(); tour.game.state().phase == Phase::raid; tour.step()) {
    highest_sun = std::max(highest_sun, tour.mood().sun);
  }
  EXPECT_EQ(highest_sun, 0);
  ASSERT_EQ(tour.game.state().phase, Phase::lull);
  EXPECT_LT(tour.mood().danger, 0.5);

  for (tour.step(); tour.game.state().phase == Phase::raid; tour.step()) {
    EXPECT_GE(tour.mood().sun, highest_sun);
    highest_sun = tour.mood().sun;
  }
  EXPECT_GT(highest_sun, 0.4);
  ASSERT_EQ(tour.game.state().phase, Phase::dawn);
  EXPECT_GT(tour.mood().sun, highest_sun);
}

TEST(Scenery, TheNextMapFadesInWithItsTerrainAfterTheShop) {
  Tour tour(1);
  Scenery scenery(tour.game);
  ASSERT_TRUE(tour.reach(Phase::shop));
  scenery.update(tour.game, 0.01F);
  EXPECT_EQ(scenery.site().look->name, "ashen_gate");
  EXPECT_EQ(darkness_of(scenery), 0);
  const std::vector<Stretch> old_terrain = scenery.site().terrain;

  tour.step();
  scenery.update(tour.game, 0.01F);
  EXPECT_EQ(scenery.site().look->name, "drowned_garden");
  EXPECT_FALSE(scenery.site().terrain.empty());
  EXPECT_NE(scenery.site().terrain, old_terrain);
  EXPECT_EQ(darkness_of(scenery), 1);
  scenery.update(tour.game, 2);
  EXPECT_EQ(darkness_of(scenery), 0);
}

TEST(Scenery, AWonRunClosesTheRift) {
  Tour tour(4);
  EXPECT_EQ(tour.mood().sealed, 0);
  ASSERT_TRUE(tour.reach(Phase::over));
  ASSERT_TRUE(is_win(tour.game.state().outcome));
  EXPECT_EQ(tour.mood().sealed, 1);
  EXPECT_EQ(tour.mood().gloom, 0);
}

}  // namespace
}  // namespace cataclysm::scene
