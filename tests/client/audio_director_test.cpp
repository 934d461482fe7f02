#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "cataclysm/listener.hpp"

#include "audio/countdown.hpp"
#include "audio/director.hpp"
#include "audio/event_cues.hpp"
#include "audio/mood.hpp"
#include "audio/recipes.hpp"
#include "client/audio_nights.hpp"
#include "support/stage.hpp"

namespace cataclysm::audio {
namespace {

constexpr float frame_seconds = 1.0F / 60;

Point at_x(int x) {
  return {.x = Length::whole(x)};
}

StrikeLanded tower_strike(int damage, int absorbed) {
  return {.target = StrikeTarget::tower,
          .damage = Points::whole(damage),
          .absorbed = Points::whole(absorbed)};
}

class EventCues : public testing::Test {
 protected:
  const Game day = support::Stage().wizard_at(7).game();
};

TEST_F(EventCues, GivesEachEventItsSound) {
  const std::vector<std::pair<Event, Cue>> expected{
      {WorkDone{Work::brew}, Cue::brew},
      {WorkDone{Work::research}, Cue::research},
      {WorkDone{Work::rebuild}, Cue::rebuild},
      {WorkDone{Work::wards}, Cue::wards},
      {WorkDone{Work::anchor}, Cue::anchor},
      {NightFell{RaidKind{}}, Cue::dusk},
      {NightFell{}, Cue::quiet_night},
      {Dawned{}, Cue::dawn},
      {RunEnded{Outcome::tower}, Cue::tower_falls},
      {RunEnded{Outcome::life}, Cue::wizard_falls},
      {RunEnded{Outcome::sanity}, Cue::mind_breaks},
      {Jumped{}, Cue::jump},
      {Landed{}, Cue::land},
      {PotionDrunk{}, Cue::potion},
      {SpellChosen{}, Cue::choose_spell},
      {SpellUnlocked{}, Cue::unlock},
      {SpellCast{Spell::ember_bolt}, Cue::ember_bolt},
      {SpellCast{Spell::moon_ward}, Cue::moon_ward},
      {SpellCast{Spell::void_lance}, Cue::void_lance},
      {BoltSpent{.in_ground = true}, Cue::fizzle},
      {RaiderHit{.source = DamageSource::ember_bolt}, Cue::ember_impact},
      {RaiderHit{.source = DamageSource::void_lance}, Cue::arcane_impact},
      {RaiderBanished{}, Cue::banish},
      {tower_strike(8, 8), Cue::strike_ward},
      {tower_strike(8, 3), Cue::strike_stone},
      {tower_strike(8, 0), Cue::strike_stone},
      {StrikeLanded{.target = StrikeTarget::wizard}, Cue::strike_wizard},
      {StrikeMissed{}, Cue::strike_missed},
      {Refused{Refusal::no_potion}, Cue::refusal},
  };
  for (const auto& [event, cue] : expected) {
    const auto placed = cue_for(event, day);
    ASSERT_TRUE(placed) << key_of(cue);
    EXPECT_EQ(key_of(placed->cue), key_of(cue));
  }
}

TEST_F(EventCues, LeavesSomeEventsSilent) {
  EXPECT_FALSE(cue_for(Refused{Refusal::cooling_down}, day));
  EXPECT_FALSE(cue_for(BoltSpent{.in_ground = false}, day));
}

TEST_F(EventCues, GivesEachKindOfRaiderItsOwnVoice) {
  for (const std::string kind : {"villager", "rogue", "demon", "voidling"}) {
    const Game game = support::Stage().raider(kind, -9).game();
    const RaiderView raider = game.raider(0);
    const auto call = cue_for(RaiderEntered{.kind = raider.kind, .x = raider.centre.x}, game);
    const PlacedCue windup = windup_cue(raider, game.rules());
    ASSERT_TRUE(call);
    EXPECT_EQ(key_of(call->cue), kind + "_call");
    EXPECT_EQ(key_of(windup.cue), kind + "_windup");
    EXPECT_EQ(call->x, -9);
    EXPECT_EQ(windup.x, -9);
  }
}

TEST_F(EventCues, PlacesEachSoundAtItsCause) {
  EXPECT_EQ(cue_for(Jumped{}, day)->x, 7);
  EXPECT_EQ(cue_for(SpellCast{Spell::void_lance, at_x(7)}, day)->x, 7);
  EXPECT_EQ(cue_for(SpellCast{Spell::moon_ward, at_x(7)}, day)->x, 0);
  EXPECT_FALSE(cue_for(Dawned{}, day)->x);
}

class Directing : public testing::Test {
 protected:
  std::vector<Shot> frame(const std::vector<Event>& events, float listener_x = 0) {
    return director_.direct(game, events, listener_x, frame_seconds);
  }

  /// The one shot of an event that follows a lull.
  Shot alone(const Event& event, float listener_x = 0) {
    return director_.direct(game, std::span(&event, 1), listener_x, 10).at(0);
  }

  /// All that is heard of a second of the game, played at `speed` with `events` in each frame.
  std::vector<Shot> play_second(int speed, const std::vector<Event>& events = {}) {
    constexpr int frames = 50;
    std::vector<Shot> heard;
    for (int count = 0; count < frames; ++count) {
      for (int tick = 0; tick < speed * ticks_per_second / frames; ++tick) {
        game.tick({});
      }
      const std::vector<Shot> shots = director_.direct(game, events, 0, 1.0F / frames);
      heard.insert(heard.end(), shots.begin(), shots.end());
    }
    return heard;
  }

  /// How many refusals are heard in `frames` frames that each have these events.
  std::ptrdiff_t refusals_in(int frames, const std::vector<Event>& events) {
    std::ptrdiff_t heard = 0;
    for (int count = 0; count < frames; ++count) {
      const std::vector<Shot> shots = frame(events);
      heard += std::count_if(shots.begin(), shots.end(),
                             [](const Shot& shot) { return shot.cue == Cue::refusal; });
    }
    return heard;
  }

  Game game = support::Stage().game();

 private:
  Director director_;
};

TEST_F(Directing, PansAroundTheListener) {
  EXPECT_FLOAT_EQ(alone(RaiderHit{.at = at_x(5)}, 5).pan, 0);
  EXPECT_FLOAT_EQ(alone(RaiderHit{.at = at_x(5)}, 12.5F).pan, -0.5F);
  EXPECT_FLOAT_EQ(alone(RaiderHit{.at = at_x(30)}, 0).pan, 1);
  EXPECT_FLOAT_EQ(alone(Dawned{}, 20).pan, 0);
}

TEST_F(Directing, SoftensFarSoundsWithoutLosingThem) {
  const float near = alone(tower_strike(8, 0), 2).gain;
  const float far = alone(tower_strike(8, 0), 500).gain;
  EXPECT_LT(far, near / 2);
  EXPECT_GT(far, near / 4);
}

TEST_F(Directing, PlaysACrowdOnceOnEachSide) {
  std::vector<Event> hits(20, RaiderHit{.at = at_x(-6)});
  hits.resize(40, RaiderHit{.at = at_x(6)});
  EXPECT_EQ(frame(hits).size(), 2U);
}

TEST_F(Directing, LetsOneRaiderCallForThoseBehind) {
  EXPECT_EQ(play_second(1, {RaiderEntered{}}).size(), 1U);
  play_second(1);
  EXPECT_EQ(play_second(1, {RaiderEntered{}}).size(), 1U);
}

TEST_F(Directing, WarnsOnceOfAWindupAgainstTheWizard) {
  game = support::Stage().wizard_at(10).raider("demon", 11).game();
  const std::vector<Shot> heard = play_second(1);
  ASSERT_EQ(heard.size(), 1U);
  EXPECT_EQ(heard[0].cue, Cue::demon_windup);
  EXPECT_GT(heard[0].pan, 0.5F);
  EXPECT_EQ(play_second(1).size(), 1U);
}

TEST_F(Directing, KeepsQuietAboutAWindupAgainstTheTower) {
  game = support::Stage().tower(50, 0).wizard_at(-20).raider("demon", 4).game();
  EXPECT_TRUE(play_second(1).empty());
  EXPECT_TRUE(play_second(1).empty());
  EXPECT_LT(game.state().tower.integrity, Points::whole(50));
}

TEST_F(Directing, ThinsAndSoftensAFastReplayAndRecovers) {
  const std::vector<Event> fight{SpellCast{}, Jumped{}, RaiderEntered{}};
  play_second(16);
  const std::vector<Shot> fast = play_second(16, fight);
  ASSERT_FALSE(fast.empty());
  EXPECT_LE(fast.size(), 2U);
  EXPECT_EQ(fast.back().cue, Cue::ember_bolt);
  EXPECT_LT(fast.back().gain, 0.5F);

  play_second(1);
  const std::vector<Shot> normal = play_second(1, fight);
  EXPECT_GT(normal.size(), 15U);
  EXPECT_GT(normal.back().gain, 0.95F);
}

TEST_F(Directing, NeverRepeatsAPitchAtOnce) {
  for (const Event& event : {Event{RaiderHit{}}, Event{RaiderBanished{}}, Event{SpellChosen{}}}) {
    float last_pitch = 0;
    for (int repeat = 0; repeat < 30; ++repeat) {
      const float pitch = alone(event).pitch;
      EXPECT_NE(pitch, last_pitch);
      last_pitch = pitch;
    }
  }
}

TEST_F(Directing, BanishesInKey) {
  const std::set<long> pentatonic{0, 3, 5, 7, 10};
  for (int repeat = 0; repeat < 30; ++repeat) {
    const long semitones = std::lround(12 * std::log2(alone(RaiderBanished{}).pitch));
    EXPECT_TRUE(pentatonic.contains((semitones + 12) % 12)) << semitones;
  }
}

TEST_F(Directing, RefusesAHeldCastOnceThoughItSometimesSucceeds) {
  EXPECT_EQ(refusals_in(60, {Refused{Refusal::short_of_mana}}), 1);
  EXPECT_EQ(refusals_in(1, {SpellCast{}}), 0);
  EXPECT_EQ(refusals_in(60, {Refused{Refusal::cooling_down}}), 0);
  EXPECT_EQ(refusals_in(60, {Refused{Refusal::short_of_mana}}), 0);
}

TEST_F(Directing, RefusesAgainAfterTheCastIsLetGo) {
  EXPECT_EQ(refusals_in(5, {Refused{Refusal::short_of_mana}}), 1);
  EXPECT_EQ(refusals_in(10, {}), 0);
  EXPECT_EQ(refusals_in(5, {Refused{Refusal::short_of_mana}}), 1);
}

TEST_F(Directing, RefusesAPotionDuringAHeldCast) {
  EXPECT_EQ(refusals_in(10, {Refused{Refusal::short_of_mana}}), 1);
  EXPECT_EQ(refusals_in(5, {Refused{Refusal::short_of_mana}, Refused{Refusal::no_potion}}), 1);
}

template <class Kind>
Kind kind_named(const Game& game, const std::string& name) {
  const auto& pieces = game.rules().campaign.value().all(Kind{});
  const auto found = std::find_if(pieces.begin(), pieces.end(),
                                  [&name](const auto& piece) { return piece.name == name; });
  return static_cast<Kind>(found - pieces.begin());
}

std::string_view heard_of(const Event& event, const Game& game) {
  const auto placed = cue_for(event, game);
  return placed ? key_of(placed->cue) : "nothing";
}

TEST(CampaignCues, GivesEachEventItsSound) {
  const Game game = boss_dusk(1);
  const auto card = [&game](const std::string& name) { return kind_named<CardKind>(game, name); };
  const auto reeve = kind_named<BossKind>(game, "iron_reeve");
  const RaiderKind reeves_body = game.rules().of(reeve).raider;
  const std::vector<std::pair<Event, std::string_view>> expected{
      {WaveBegan{1, 2}, "wave"},
      {WaveBegan{2, 2}, "last_wave"},
      {LullBegan{}, "lull"},
      {SunRose{}, "sunrise"},
      {Dawned{}, "dawn"},
      {CardPlayed{card("archer")}, "sentry_played"},
      {CardPlayed{card("venom")}, "mutation_played"},
      {CardPlayed{card("war_drums")}, "aura_played"},
      {RaiderHit{.source = DamageSource::ember_bolt}, "ember_impact"},
      {RaiderHit{.source = DamageSource::arrow}, "arrow_impact"},
      {RaiderHit{.source = DamageSource::cannon, .critical = true}, "critical_hit"},
      {RaiderHit{.source = DamageSource::cannon, .manner = Manner::splash}, "nothing"},
      {EffectActed{EffectKind::harm}, "nothing"},
      {EffectActed{EffectKind::splash}, "splash"},
      {EffectActed{EffectKind::slow}, "frost"},
      {EffectActed{EffectKind::mana}, "mana_gain"},
      {EffectActed{EffectKind::stun}, "burst"},
      {HexThrown{.high = true}, "hex_high"},
      {HexThrown{.high = false}, "hex_low"},
      {SentryLevelled{PlinthId{200}}, "level_up"},
      {RaiderEntered{.kind = reeves_body}, "reeve_call"},
      {RaiderBanished{.kind = reeves_body}, "boss_falls"},
      {BossWarned{reeve}, "quake_warning"},
      {BossAttacked{.boss = reeve, .answered = true}, "quake_answered"},
      {BossAttacked{.boss = kind_named<BossKind>(game, "hollow_eye")}, "gaze_lands"},
      {ShardsSpent{}, "purchase"},
      {RunEnded{Outcome::sanity}, "crushing_loss"},
      {RunEnded{Outcome::narrow_win}, "narrow_win"},
      {RunEnded{Outcome::dominant_win}, "dominant_win"},
  };
  for (const auto& [event, cue] : expected) {
    EXPECT_EQ(heard_of(event, game), cue);
  }
  for (const std::string name :
       {"archer", "ballista", "cannon", "mortar", "obelisk", "coil", "font", "pylon"}) {
    EXPECT_EQ(heard_of(SentryFired{.kind = card(name)}, game), name + "_fires");
  }
}

TEST(CampaignCues, GivesADesignersSentryAndMapTheSoundsOfTheirKin) {
  const Game shipped = boss_dusk(2);
  const auto mortar = kind_named<CardKind>(shipped, "mortar");
  Rules rules = shipped.rules();
  rules.campaign.value().cards[index_of(mortar)].name = "trebuchet";
  rules.campaign.value().maps[index_of(shipped.state().campaign.map)].name = "salt_marsh";
  const Game game(std::make_shared<const Rules>(rules), shipped.state());
  EXPECT_EQ(heard_of(SentryFired{.kind = mortar}, game), "cannon_fires");
  EXPECT_EQ(mood_of(game).theme, Theme::drowned_garden);
}

TEST(CampaignCues, FiresFromThePlinthAndDeeperForAHeavyClass) {
  const auto shot_of = [](std::optional<Branch> branch) {
    Game game = boss_dusk(1);
    const auto archer = kind_named<CardKind>(game, "archer");
    State state = game.state();
    state.campaign.deck[0] = {.kind = archer, .pile = Pile::hand, .branch = branch};
    game = Game(game.shared_rules(), state);
    EXPECT_FALSE(game.apply(PlayCard{}));
    return cue_for(SentryFired{.kind = archer}, game).value();
  };
  EXPECT_LT(shot_of({}).x.value(), 0);
  EXPECT_EQ(shot_of({}).semitones, 0);
  // The ranger, then the sniper.
  EXPECT_GT(shot_of(Branch::first).semitones, 0);
  EXPECT_LT(shot_of(Branch::second).semitones, 0);
}

TEST_F(Directing, DealsAHandCardByCard) {
  game = boss_dusk(1);
  EXPECT_TRUE(frame(std::vector<Event>(5, CardDrawn{})).empty());
  EXPECT_EQ(play_second(1).size(), 5U);
}

TEST_F(Directing, ThinsABarrageButLetsEachSentryBeHeard) {
  game = boss_dusk(1);
  constexpr std::size_t seconds = 5;
  std::size_t shots = 0;
  std::set<Cue> volleys;
  for (std::size_t second = 0; second < seconds; ++second) {
    for (const Shot& shot : play_second(1, barrage(game))) {
      ++shots;
      EXPECT_EQ(shot.rank, Rank::background);
      if (role_of(shot.cue) == Role::volley) {
        volleys.insert(shot.cue);
      }
    }
  }
  EXPECT_LE(shots, 12 * seconds);
  EXPECT_GE(volleys.size(), 6U);
}

/// The seconds that were left of a warning at each of its beats.
std::vector<double> beats_of(Game game) {
  Countdown countdown;
  std::vector<double> beats;
  while (game.state().campaign.boss.warning > Duration{}) {
    if (!countdown.follow(game).empty()) {
      beats.push_back(to_double(game.state().campaign.boss.warning));
    }
    EXPECT_TRUE(countdown.follow(game).empty()) << "it beats during a pause";
    game.tick({});
  }
  return beats;
}

TEST(Countdown, SpansAWarningOfAnyLength) {
  for (const int act : {2, 3, 4}) {
    const std::vector<double> brief = beats_of(first_warning(boss_dusk(act, "1")));
    const std::vector<double> slow = beats_of(first_warning(boss_dusk(act, "3")));
    ASSERT_GE(brief.size(), 5U);
    ASSERT_EQ(slow.size(), brief.size());
    EXPECT_LT(brief.back(), 0.15);
    EXPECT_NEAR(slow.back(), 3 * brief.back(), 0.04);
  }
}

TEST(Countdown, AJumpOnAQuakesLastBeatClearsIt) {
  constexpr int reaction_ticks = 20;
  Game game = first_warning(boss_dusk(1));
  const double last_beat = beats_of(game).at(2);
  while (to_double(game.state().campaign.boss.warning) > last_beat) {
    game.tick({});
  }
  EventLog log;
  for (int tick = 0; game.state().campaign.boss.warning > Duration{}; ++tick) {
    game.tick({.jump = tick == reaction_ticks}, &log);
  }
  EXPECT_TRUE(std::any_of(log.events().begin(), log.events().end(), [&game](const Event& event) {
    return heard_of(event, game) == "quake_answered";
  }));
}

TEST(Mood, RisesWithTheRaidAndItsCrowd) {
  EXPECT_EQ(mood_of(support::Stage().game()).raid, 0);
  const Mood before_any_raider = mood_of(support::Stage().raid().game());
  const Mood crowded = mood_of(support::endless_raid(20));
  EXPECT_GT(before_any_raider.raid, 0);
  EXPECT_GT(crowded.raid, before_any_raider.raid);
  EXPECT_LE(crowded.raid, 1);
  EXPECT_FALSE(crowded.theme);
}

TEST(Mood, TakesEachMapsTheme) {
  for (const int act : {1, 2, 3, 4}) {
    const Game game = boss_dusk(act);
    EXPECT_EQ(key_of(mood_of(game).theme.value()), game.campaign().value().map().name);
  }
}

}  // namespace
}  // namespace cataclysm::audio
