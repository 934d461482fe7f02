#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "audio/director.hpp"
#include "audio/event_cues.hpp"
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

TEST(Mood, RisesWithTheRaidAndItsCrowd) {
  State state;
  EXPECT_EQ(mood_of(state).raid, 0);
  state.phase = Phase::raid;
  const float before_any_raider = mood_of(state).raid;
  EXPECT_GT(before_any_raider, 0);
  state.raiders.resize(Raiders::capacity);
  EXPECT_GT(mood_of(state).raid, before_any_raider);
  EXPECT_LE(mood_of(state).raid, 1);
}

}  // namespace
}  // namespace cataclysm::audio
