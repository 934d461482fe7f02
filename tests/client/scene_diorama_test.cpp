#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "cataclysm/rules_file.hpp"

#include "scene/diorama/diorama.hpp"
#include "scene/diorama/duel.hpp"
#include "scene/diorama/stonework.hpp"
#include "view/prompter.hpp"

namespace cataclysm::scene::diorama {
namespace {

using art::Clip;

constexpr glm::ivec2 screen{1280, 720};
constexpr std::array<glm::vec2, 3> viewports{{{1024, 768}, screen, {2520, 1080}}};
constexpr float tick_seconds = 1.F / ticks_per_second;
constexpr Tile nearby{5, 5};

const SharedRules& rules() {
  static const SharedRules loaded = load_rules("ascent");
  return loaded;
}

Plan dug(std::uint32_t seed) {
  return Plan::of(Game(rules(), Seed{seed}).state().ascent.floor);
}

template <class Kind>
Kind named(const std::string& name) {
  const auto& all = rules()->ascent->all(Kind{});
  const auto is_it = [&](const auto& kind) { return kind.name == name; };
  return static_cast<Kind>(std::find_if(all.begin(), all.end(), is_it) - all.begin());
}

/// An empty corridor from (1, 5) to the ladder at (12, 5).
State corridor() {
  State state = Game(rules(), Seed{1}).state();
  Floor& floor = state.ascent.floor;
  floor = {.number = 1, .arrival = {1, 5}, .ladder = {12, 5}, .until_drawn = floor.until_drawn};
  for (std::int32_t x = floor.arrival.x; x <= floor.ladder.x; ++x) {
    floor.open.insert({x, 5});
  }
  state.ascent.climber.walker = Walker::standing_on(floor.arrival);
  return state;
}

State corridor_with(const std::string& kind, Activity activity, Tile tile = nearby) {
  State state = corridor();
  state.ascent.floor.last_monster = MonsterId{1};
  state.ascent.floor.monsters.push_back({.id = MonsterId{1},
                                         .kind = named<MonsterKind>(kind),
                                         .activity = activity,
                                         .level = 1,
                                         .walker = Walker::standing_on(tile)});
  return state;
}

/// A game and the diorama that shows it, a frame to each tick.
struct Stage {
  explicit Stage(const State& state) : game(rules(), state) {}

  view::GameView view() const { return {game, game, 1, prompter.events(), prompter.bout()}; }

  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      if (prompter.is_busy()) {
        prompter.tick();
      } else {
        game.tick({}, &prompter);
      }
      diorama.update(view(), tick_seconds, screen);
      prompter.forget_events();
    }
  }

  void begin_fight() {
    game.apply(WalkTo{nearby}, &prompter);
    play(2 * ticks_per_second);
    ASSERT_NE(prompter.bout(), nullptr);
  }

  /// Everything that is handed on to be drawn.
  auto shown() const {
    render::DrawList list;
    diorama.draw(list, view());
    std::vector<glm::vec3> glows;
    for (const render::GlowLayer* layer : {&list.afar, &list.behind, &list.in_front}) {
      for (const render::Quad& quad : layer->quads()) {
        glows.push_back(quad[0].position);
      }
    }
    const Cast& cast = diorama.cast();
    return std::tuple(diorama.plan(), glows,
                      std::vector(cast.puppets().begin(), cast.puppets().end()),
                      std::vector(cast.finds().begin(), cast.finds().end()));
  }

  const Puppet& monster() const { return diorama.cast().puppets().front(); }

  Game game;
  view::Prompter prompter{game};
  Diorama diorama{view(), screen};
};

bool is_at_rest(const Diorama& diorama) {
  const render::Camera resting = floor_camera(diorama.plan().open, screen);
  return diorama.camera().eye == resting.eye && diorama.camera().target == resting.target &&
         diorama.camera().projection() == resting.projection();
}

TEST(FloorCamera, PicksTheTileThatItShows) {
  const render::Camera camera = floor_camera(dug(1).open, screen);
  for (std::int32_t index = 0; index < floor_side * floor_side; ++index) {
    const Tile tile{index % floor_side, index / floor_side};
    for (const float off_middle : {-0.9F, 0.9F}) {
      const glm::vec3 point = middle_of(tile) + glm::vec3(off_middle, 0, off_middle);
      EXPECT_EQ(tile_under(camera, camera.to_pixel(point)), tile);
    }
  }
  EXPECT_EQ(tile_under(camera, camera.to_pixel(middle_of({-1, 3}))), std::nullopt);
}

TEST(FloorCamera, FillsTheScreenButKeepsClearOfTheHud) {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    const Plan plan = dug(seed);
    for (const glm::vec2 viewport : viewports) {
      const render::Camera camera = floor_camera(plan.open, viewport);
      for (const Tile tile : plan.open.tiles()) {
        const glm::vec2 far = camera.to_pixel(middle_of(tile) + glm::vec3(-1, 2, -1)) / viewport;
        const glm::vec2 near = camera.to_pixel(middle_of(tile) + glm::vec3(1, 0, 1)) / viewport;
        ASSERT_TRUE(far.x > 0 && far.y > 0 && near.x < 1 && near.y < 0.87F) << seed;
        ASSERT_TRUE(far.x > 0.24F || far.y > 0.26F) << seed;
        ASSERT_GT((near.x - far.x) * viewport.x, viewport.y / 22) << seed;
      }
    }
  }
}

TEST(FloorCamera, ShowsTheTopOfALadderOnAnyTile) {
  const Plan plan = dug(1);
  const render::Model ladder = ladder_model();
  const render::Camera camera = floor_camera(plan.open, screen);
  for (const Tile tile : plan.open.tiles()) {
    for (const render::Vertex& corner : ladder.vertices()) {
      ASSERT_GT(camera.to_pixel(middle_of(tile) + corner.position).y, 0);
    }
  }
}

TEST(FloorMeshes, HaveNoSconceThatAClearingWouldStretch) {
  const Dressing dressing = dress(dug(1));
  const auto row_of = [](glm::vec3 point) { return std::round(point.z / tile_side); };
  const float sconces_light = sconce().lamp.value().reach;
  constexpr float sconces_size = 0.6F;
  int corners = 0;
  for (const Lamp& lamp : dressing.lamps) {
    for (const render::Vertex& corner : dressing.model.vertices()) {
      if (lamp.reach == sconces_light &&
          glm::distance(corner.position, lamp.position) < sconces_size) {
        ASSERT_EQ(row_of(corner.position), row_of(lamp.position));
        ++corners;
      }
    }
  }
  EXPECT_GT(corners, 0);
}

TEST(FloorMeshes, HideNoOpenTile) {
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    const Plan plan = dug(seed);
    const glm::vec3 eye = floor_camera(plan.open, screen).eye;
    render::Model standing = walls_model(plan);
    standing.add(dress(plan).model, {});
    for (const render::Vertex& corner : standing.vertices()) {
      const glm::vec3 point = corner.position;
      const glm::vec3 hidden = eye + (point - eye) * (eye.y / (eye.y - point.y));
      const glm::vec3 place = glm::round(hidden / tile_side);
      const Tile tile{static_cast<std::int32_t>(place.x), static_cast<std::int32_t>(place.z)};
      const glm::vec3 off_middle = glm::abs(hidden - middle_of(tile));
      // A kerb may cover a tile's edge, but never its middle.
      ASSERT_TRUE(!plan.open.contains(tile) || std::max(off_middle.x, off_middle.z) > 0.4F)
          << "seed " << seed << ", tile " << tile.x << ", " << tile.y;
    }
  }
}

TEST(Diorama, ShowsNothingOfAMonsterThatIsHiddenOrSunk) {
  const auto empty = Stage(corridor()).shown();
  EXPECT_TRUE(Stage(corridor_with("jelly", Activity::hidden)).shown() == empty);
  EXPECT_TRUE(Stage(corridor_with("sunflower", Activity::sunk)).shown() == empty);
  EXPECT_FALSE(Stage(corridor_with("jelly", Activity::hurrying)).shown() == empty);
}

TEST(Diorama, ShowsAMimicExactlyAsTheItem) {
  const auto potion = named<ItemKind>("potion");
  State real = corridor();
  real.ascent.floor.loot.push_back({potion, nearby});
  State mimic = corridor_with("book", Activity::disguised);
  mimic.ascent.floor.monsters[0].guise = potion;
  EXPECT_EQ(Stage(mimic).diorama.cast().finds().size(), 1U);
  EXPECT_TRUE(Stage(mimic).shown() == Stage(real).shown());
}

TEST(Diorama, TellsHowEachMonsterIsFromTheStateAlone) {
  EXPECT_EQ(Stage(corridor_with("bat", Activity::roaming)).monster().sign, Sign::none);
  EXPECT_EQ(Stage(corridor_with("bat", Activity::roosting)).monster().sign, Sign::asleep);
  EXPECT_EQ(Stage(corridor_with("wandering_eye", Activity::chasing)).monster().sign, Sign::chasing);
  EXPECT_EQ(Stage(corridor_with("sunflower", Activity::sprouting)).monster().sign, Sign::sprouting);
  EXPECT_EQ(Stage(corridor_with("ghost", Activity::roaming, {5, 7})).monster().sign, Sign::in_wall);
  State fled = corridor_with("spider", Activity::roaming);
  fled.ascent.floor.monsters[0].dazed = one_tick;
  EXPECT_EQ(Stage(fled).monster().sign, Sign::dazed);
}

TEST(Diorama, DrawsTheWalkUntilItEndsAndPreviewsAnother) {
  Stage stage(corridor());
  const Trail& trail = stage.diorama.trail();
  stage.diorama.point_at(Tile{3, 5});
  stage.play(1);
  EXPECT_TRUE(trail.walked.empty());
  EXPECT_EQ(std::vector(trail.previewed.begin(), trail.previewed.end()),
            (std::vector<Tile>{{1, 5}, {2, 5}, {3, 5}}));

  stage.diorama.point_at(Tile{3, 6});
  stage.game.apply(WalkTo{nearby});
  stage.play(10);
  EXPECT_TRUE(trail.pointed_at && trail.previewed.empty());
  ASSERT_FALSE(trail.walked.empty());
  EXPECT_EQ(trail.walked.back(), nearby);
  EXPECT_EQ(stage.diorama.cast().climber().clip, Clip::walk);

  stage.play(2 * ticks_per_second);
  EXPECT_TRUE(trail.walked.empty());
  EXPECT_EQ(stage.diorama.cast().climber().clip, Clip::idle);
}

TEST(Diorama, SwoopsToAFightAndComesToRestAgain) {
  Stage stage(corridor_with("jelly", Activity::hidden));
  EXPECT_TRUE(is_at_rest(stage.diorama));
  stage.begin_fight();
  const Marks marks = marks_for(*stage.prompter.bout(), stage.diorama.plan().open);
  EXPECT_EQ(stage.diorama.cast().climber().feet, marks.climber);
  EXPECT_EQ(stage.monster().feet, marks.foe);
  EXPECT_EQ(stage.monster().facing, -1);

  const Stage loaded(stage.game.state());
  EXPECT_EQ(loaded.diorama.camera().eye, stage.diorama.camera().eye);
  EXPECT_EQ(loaded.monster().feet, marks.foe);

  const Game after(rules(), corridor());
  stage.diorama.update({after, after}, 1, screen);
  EXPECT_TRUE(is_at_rest(stage.diorama));
  EXPECT_EQ(stage.diorama.cast().puppets().size(), 1U);
}

TEST(Diorama, ShowsTheWholeSkyThoughTheLastFrameWasOfTheLand) {
  const Stage stage(corridor());
  render::DrawList list;
  list.skyline = 0.4F;
  stage.diorama.draw(list, {stage.game, stage.game});
  EXPECT_EQ(list.skyline, 0);
}

TEST(Diorama, ActsABlowAndShakesOnlyIfAllowed) {
  for (const float shake : {0.F, 1.F}) {
    Stage stage(corridor_with("jelly", Activity::hidden));
    stage.diorama.set_comfort({.shake = shake});
    stage.begin_fight();
    const glm::vec3 eye = stage.diorama.camera().eye;
    const Puppet squared_up = stage.diorama.cast().climber();
    stage.game.apply(Hit{Attack::punch}, &stage.prompter);
    while (stage.prompter.is_busy() && stage.monster().clip != Clip::hurt) {
      stage.play(1);
    }
    stage.play(1);
    EXPECT_EQ(stage.diorama.cast().climber().clip, Clip::strike);
    EXPECT_GT(stage.diorama.cast().climber().feet.x, squared_up.feet.x + 1);
    EXPECT_EQ(stage.diorama.camera().eye != eye, shake > 0);
  }
}

TEST(Duel, AFoeThatIsCaughtUnawaresDoesNotBristle) {
  const auto greeting = [](bool opening) {
    return acting_of({.beat = FightBegan{.opening = opening}}, Fighter::monster, {}).clip;
  };
  EXPECT_EQ(greeting(false), Clip::windup);
  EXPECT_EQ(greeting(true), Clip::idle);
}

TEST(FightCamera, KeepsBothSidesInTheMiddleWithNothingInTheWay) {
  const Plan plan = dug(2);
  const render::Model walls = walls_model(plan);
  const Tiles tiles = plan.open.tiles();
  for (std::size_t index = 0; index < tiles.size(); index += 16) {
    const Point met = centre_of(tiles[index]);
    const Marks marks = marks_for({.foe_at = met, .climber_at = met}, plan.open);
    const glm::vec3 stage = (marks.climber + marks.foe) / 2.F;
    for (const glm::vec2 viewport : viewports) {
      const render::Camera camera = fight_camera(stage, viewport);
      const glm::vec2 left = camera.to_pixel(marks.climber) / viewport;
      const glm::vec2 right = camera.to_pixel(marks.foe + glm::vec3(0, 3, 0)) / viewport;
      EXPECT_TRUE(left.x > 0.25F && left.x < right.x && right.x < 0.75F);
      EXPECT_TRUE(right.y > 0.15F && left.y < 0.7F);
    }
    const glm::vec3 to_eye = fight_camera(stage, screen).eye - stage;
    const render::Clearing clearing{{stage.x, stage.z}, tile_side, 1};
    for (const render::Vertex& corner : walls.vertices()) {
      const glm::vec3 away = corner.position - stage;
      if (away.z >= 0 && std::abs(away.x) < 2.9F) {
        ASSERT_LT(away.y * clearing.share_left(corner.position),
                  0.15F + away.z * to_eye.y / to_eye.z);
      }
    }
  }
}

}  // namespace
}  // namespace cataclysm::scene::diorama
