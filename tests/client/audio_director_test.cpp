#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "audio/director.hpp"
#include "audio/event_cues.hpp"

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

TEST(EventCues, GivesEachEventItsSound) {
  const std::vector<std::pair<Event, Cue>> expected{
      {WorkDone{Work::brew}, Cue::brew},
      {WorkDone{Work::research}, Cue::research},
      {WorkDone{Work::rebuild}, Cue::rebuild},
      {WorkDone{Work::wards}, Cue::wards},
      {WorkDone{Work::anchor}, Cue::anchor},
      {NightFell{RaidKind{}}, Cue::dusk},
      {NightFell{}, Cue::quiet_night},
      {Dawned{}, Cue::dawn},
      {RunEnded{}, Cue::defeat},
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
    const auto placed = cue_for(event, 0);
    ASSERT_TRUE(placed) << key_of(cue);
    EXPECT_EQ(key_of(placed->cue), key_of(cue));
  }
}

TEST(EventCues, LeavesSomeEventsSilent) {
  EXPECT_FALSE(cue_for(Refused{Refusal::cooling_down}, 0));
  EXPECT_FALSE(cue_for(BoltSpent{.in_ground = false}, 0));
  EXPECT_FALSE(cue_for(RaiderEntered{}, 0));
}

TEST(EventCues, PlacesEachSoundAtItsCause) {
  EXPECT_EQ(cue_for(Jumped{}, 7)->x, 7);
  EXPECT_EQ(cue_for(SpellCast{Spell::void_lance, at_x(7)}, 7)->x, 7);
  EXPECT_EQ(cue_for(SpellCast{Spell::moon_ward, at_x(7)}, 7)->x, 0);
  EXPECT_FALSE(cue_for(Dawned{}, 7)->x);
}

class Directing : public testing::Test {
 protected:
  std::vector<Shot> frame(const std::vector<Event>& events, float listener_x = 0) {
    return director_.direct(events, 0, listener_x, frame_seconds);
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

 private:
  Director director_;
};

TEST_F(Directing, PansAroundTheListener) {
  EXPECT_FLOAT_EQ(frame({RaiderHit{.at = at_x(5)}}, 5).at(0).pan, 0);
  EXPECT_FLOAT_EQ(frame({RaiderHit{.at = at_x(5)}}, 12.5F).at(0).pan, -0.5F);
  EXPECT_FLOAT_EQ(frame({RaiderHit{.at = at_x(30)}}, 0).at(0).pan, 1);
  EXPECT_FLOAT_EQ(frame({Dawned{}}, 20).at(0).pan, 0);
}

TEST_F(Directing, SoftensFarSoundsWithoutLosingThem) {
  const float near = frame({tower_strike(8, 0)}, 2).at(0).gain;
  const float far = frame({tower_strike(8, 0)}, 500).at(0).gain;
  EXPECT_LT(far, near / 2);
  EXPECT_GT(far, near / 4);
}

TEST_F(Directing, PlaysACrowdOnceOnEachSide) {
  std::vector<Event> hits(20, RaiderHit{.at = at_x(-6)});
  hits.resize(40, RaiderHit{.at = at_x(6)});
  EXPECT_EQ(frame(hits).size(), 2U);
}

TEST_F(Directing, NeverRepeatsAPitchAtOnce) {
  for (const Event& event : {Event{RaiderHit{}}, Event{RaiderBanished{}}, Event{SpellChosen{}}}) {
    float last_pitch = 0;
    for (int repeat = 0; repeat < 30; ++repeat) {
      const float pitch = frame({event}).at(0).pitch;
      EXPECT_NE(pitch, last_pitch);
      last_pitch = pitch;
    }
  }
}

TEST_F(Directing, BanishesInKey) {
  const std::set<long> pentatonic{0, 3, 5, 7, 10};
  for (int repeat = 0; repeat < 30; ++repeat) {
    const long semitones = std::lround(12 * std::log2(frame({RaiderBanished{}}).at(0).pitch));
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
  EXPECT_EQ(refusals_in(5, {Refused{Refusal::short_of_mana}}), 1);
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
