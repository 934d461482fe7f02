#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "cataclysm/listener.hpp"
#include "cataclysm/rules_file.hpp"

#include "scene/siege/boss_warnings.hpp"
#include "scene/siege/missiles.hpp"
#include "scene/siege/sentries.hpp"
#include "scene/siege/stance.hpp"
#include "scene/world.hpp"
#include "view/plinths.hpp"

namespace cataclysm::scene {
namespace {

constexpr glm::ivec2 siege_screen{1280, 720};
constexpr float seconds_per_tick = 1.F / ticks_per_second;

/// A first dusk in `act`, with a tower and a hero who outlast anything.
Game dusk_in(int act, std::vector<std::string> overrides = {}) {
  overrides.insert(
      overrides.end(),
      {"campaign.first_act=" + std::to_string(act), "night.raid_chance=1", "max.tower=50000",
       "start.tower=50000", "max.life=50000", "start.life=50000", "campaign.waves.entry_time=1"});
  Game game(load_rules("campaign", overrides), Seed{1});
  game.apply(EndDay{});
  return game;
}

/// On the first plinth.
void raise_sentry(Game& game) {
  for (std::size_t card = 0; card < game.state().campaign.deck.size() && !stance_of(game, {});
       ++card) {
    if (game.campaign()->card(static_cast<CardId>(card)).sentry) {
      game.apply(PlayCard{static_cast<CardId>(card), {}});
    }
  }
}

/// A game and the world that shows it, a frame to each tick.
struct Field {
  void step() {
    const Game previous = game;
    if (game.apply(Choose{}, &log) && game.apply(Proceed{}, &log)) {
      game.tick({}, &log);
    }
    world.update({game, previous, 1, log.events()}, seconds_per_tick, siege_screen);
    log.clear();
  }

  template <class Condition>
  bool play_until(Condition met) {
    for (int tick = 0; tick < 120 * ticks_per_second && !met(); ++tick) {
      step();
    }
    return met();
  }

  Game game;
  World world{game, siege_screen};
  EventLog log;
};

render::DrawList picture_of(const World& world, const Game& game) {
  render::DrawList list;
  world.draw(list, {game, game});
  return list;
}

TEST(Siege, AtDuskTheCameraShowsEveryPlinthAboveTheHand) {
  for (int act = 1; act <= 4; ++act) {
    const Game game = dusk_in(act, {"wizard.start_x=-28"});
    for (const glm::ivec2& size : {glm::ivec2(1024, 768), siege_screen, glm::ivec2(2520, 1080)}) {
      const render::Camera camera = World(game, size).camera();
      for (const Plinth& plinth : game.state().campaign.plinths) {
        const glm::vec3 outward(std::copysign(view::plinth_radius, view::to_float(plinth.x)), 0,
                                view::plinth_radius);
        const glm::vec2 corner =
            camera.to_pixel(view::plinth_foot(plinth.x) + outward) / camera.viewport;
        EXPECT_NEAR(corner.x, 0.5, 0.49) << "in act " << act << " at a width of " << size.x;
        EXPECT_LT(corner.y, 0.7);
      }
    }
  }
}

TEST(Siege, TheCameraEasesBackToTheHeroForAWave) {
  Field field{dusk_in(1, {"wizard.start_x=-28"})};
  const float overview = field.world.camera().eye.x;
  field.step();
  EXPECT_NEAR(field.world.camera().eye.x, overview, 1);
  EXPECT_TRUE(field.play_until([&] { return field.world.camera().eye.x < -15; }));
}

TEST(Siege, EverySentryAndClassHasAModelOfItsOwnAndANewCardBorrowsOne) {
  const Game game = dusk_in(1);
  std::set<const SentryModel*> seen;
  for (CampaignRules::Card card : game.rules().campaign->cards) {
    if (!card.sentry) {
      continue;
    }
    const SentryModel* const plain = &model_of(card, std::nullopt);
    const SentryModel* const second = &model_of(card, Branch::second);
    EXPECT_TRUE(seen.insert(plain).second && seen.insert(second).second &&
                seen.insert(&model_of(card, Branch::first)).second)
        << card.name;

    card.sentry->classes = {card.sentry->of(Branch::second), {{.name = "zealot"}}};
    EXPECT_EQ(&model_of(card, Branch::first), second) << card.name;
    card.name = "invented";
    const bool shoots = card.sentry->family <= Family::cannon;
    EXPECT_EQ(model_of(card, std::nullopt).missile.model.triangle_count() > 0, shoots);
  }
  EXPECT_EQ(seen.size(), 24U);
}

TEST(Siege, ASentryRisesWhenPlayedButIsStandingAfterALoad) {
  Field field{dusk_in(1)};
  const std::size_t bare = picture_of(field.world, field.game).posed.size();
  raise_sentry(field.game);
  ASSERT_TRUE(stance_of(field.game, {}));
  const std::size_t loaded = picture_of(World(field.game, siege_screen), field.game).posed.size();
  EXPECT_GT(loaded, bare + 300);
  field.world.update({field.game, field.game}, 0, siege_screen);
  EXPECT_LT(picture_of(field.world, field.game).posed.size(), bare + 100);
  field.world.update({field.game, field.game}, 2, siege_screen);
  EXPECT_GT(picture_of(field.world, field.game).posed.size(), bare + 300);
}

/// The mean colour of the sentries, as a camera that takes in the whole field sees them.
float sentry_brightness(const Game& game) {
  render::DrawList list;
  list.camera = World(dusk_in(1), siege_screen).camera();
  Sentries(game).draw(list, game, 0);
  float sum = 0;
  for (const render::Vertex& corner : list.posed) {
    sum += corner.material.albedo.g;
  }
  return sum / static_cast<float>(list.posed.size());
}

TEST(Siege, OnlyInAWaveASentryDarkensBehindTheHero) {
  const float plinth = view::to_float(dusk_in(1).state().campaign.plinths[0].x);
  const auto share_in_wave = [](float hero) {
    Game game = dusk_in(1, {"wizard.start_x=" + std::to_string(std::lround(hero))});
    raise_sentry(game);
    const float at_dusk = sentry_brightness(game);
    EXPECT_FALSE(game.apply(Proceed{}));
    return sentry_brightness(game) / at_dusk;
  };
  EXPECT_LT(share_in_wave(plinth), 0.3);
  EXPECT_NEAR(share_in_wave(plinth + 4), 1, 0.1);
}

TEST(Siege, EachTraitLooksLikeWhatItDoes) {
  const Game game = dusk_in(1);
  const auto look_of = [&](std::string_view name) {
    const auto& traits = game.rules().campaign->traits;
    const auto found = std::find_if(traits.begin(), traits.end(),
                                    [&](const auto& trait) { return trait.name == name; });
    const Condition look =
        condition_of(game.rules(), {.trait = static_cast<TraitKind>(found - traits.begin())});
    return std::array{look.swift,     look.armoured,  look.regenerating,
                      look.splitting, look.explosive, look.uncanny};
  };
  std::size_t place = 0;
  for (const char* name : {"swift", "armoured", "regenerating", "splitting", "volatile"}) {
    std::array<bool, 6> expected{};
    expected.at(place++) = true;
    EXPECT_EQ(look_of(name), expected) << name;
  }
}

TEST(Siege, AHighHexClearsAStandingHeroAndALowOneHugsTheGround) {
  const Game dusk = dusk_in(1);
  const auto& kinds = dusk.rules().raiders;
  const auto hexer = std::find_if(kinds.begin(), kinds.end(),
                                  [](const auto& kind) { return kind.hex.has_value(); });
  Field field{dusk};
  ASSERT_TRUE(field.play_until([&] { return !field.game.state().raiders.empty(); }));
  State state = field.game.state();
  for (const bool high : {false, true}) {
    state.hexes.push_back({state.last_raider, static_cast<RaiderKind>(hexer - kinds.begin()),
                           Length::whole(6), high, Points::whole(1)});
  }
  const Game game(dusk.shared_rules(), state);
  EXPECT_LT(hex_position({game, game}, 0).y, 0.6);
  EXPECT_GT(hex_position({game, game}, 1).y, 2.5);
  EXPECT_GT(hex_position({game, game, 0}, 0).x, hex_position({game, game, 1}, 0).x);
}

TEST(Siege, RaidersAreHeldInALullAndRunFromTheSun) {
  Field field{
      dusk_in(1, {"campaign.waves.time=1", "campaign.waves.sunrise=1", "campaign.hero=futurist"})};
  EXPECT_EQ(field.world.actors().wizard().figure, art::Figure::futurist);
  ASSERT_TRUE(field.play_until([&] { return field.game.state().phase == Phase::lull; }));
  Actors held(field.game);
  const Actor before = held.all().front();
  held.update({field.game, field.game}, 0.4F);
  EXPECT_EQ(before.stillness, 1);
  EXPECT_EQ(held.all().front().progress, before.progress);

  ASSERT_TRUE(field.play_until([&] { return field.game.state().phase == Phase::dawn; }));
  ASSERT_GT(field.world.actors().all().size(), 1U);
  const float distance = std::abs(field.world.actors().all().front().anchor.x);
  field.world.update({field.game, field.game}, 0.5F, siege_screen);
  EXPECT_GT(std::abs(field.world.actors().all().front().anchor.x), distance + 1);
  field.world.update({field.game, field.game}, 2, siege_screen);
  EXPECT_EQ(field.world.actors().all().size(), 1U);
}

TEST(Siege, EachBossWarnsInItsOwnClipEvenAfterALoad) {
  const std::array bosses{"iron_reeve", "cinder_matron", "hollow_eye", "rift_sovereign"};
  int act = 0;
  for (const std::string boss : bosses) {
    Field field{dusk_in(
        ++act, {"campaign.nights_per_act=1", "campaign.waves.time=1",
                "campaign.bosses." + boss + ".reach=40", "campaign.bosses." + boss + ".period=1"})};
    const auto warning = [&] { return warning_in({field.game, field.game}); };
    ASSERT_TRUE(field.play_until([&] { return warning() && warning()->progress > 0.5F; })) << boss;

    const Actors loaded(field.game);
    const auto warner =
        std::find_if(loaded.all().begin(), loaded.all().end(),
                     [](const Actor& actor) { return actor.clip == art::Clip::special; });
    ASSERT_NE(warner, loaded.all().end()) << boss;
    EXPECT_NEAR(warner->progress, 0.5, 0.05) << boss;
    EXPECT_EQ(warner->elbowed, glm::vec3()) << boss;

    render::DrawList list;
    BossShow(field.game).draw(list, {field.game, field.game}, 0);
    EXPECT_GT(list.in_front.quads().size(), 50U) << boss;
  }
}

TEST(Siege, OnlyASpellMakesARaiderFlinchAndPoisonDoesNotFlash) {
  Field field{dusk_in(1)};
  ASSERT_TRUE(field.play_until([&] { return !field.game.state().raiders.empty(); }));
  const auto after = [&](DamageSource source, Manner manner) {
    const std::array<Event, 1> hit{
        RaiderHit{.id = field.game.state().raiders.id[0], .source = source, .manner = manner}};
    Actors actors(field.game);
    actors.update({field.game, field.game, 1, hit}, 0);
    return actors.all().front();
  };
  EXPECT_EQ(after(DamageSource::ember_bolt, Manner::direct).clip, art::Clip::hurt);
  EXPECT_NE(after(DamageSource::arrow, Manner::direct).clip, art::Clip::hurt);
  EXPECT_GT(after(DamageSource::arrow, Manner::direct).flash, 0);
  EXPECT_EQ(after(DamageSource::arrow, Manner::poison).flash, 0);
}

}  // namespace
}  // namespace cataclysm::scene
