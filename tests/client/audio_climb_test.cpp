#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"

#include "audio/ascent_cues.hpp"
#include "audio/director.hpp"
#include "audio/mood.hpp"
#include "view/prompter.hpp"

namespace cataclysm::audio {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Keys = std::vector<std::string_view>;

Keys keys_of(const std::vector<PlacedCue>& cues) {
  Keys keys(cues.size());
  std::transform(cues.begin(), cues.end(), keys.begin(),
                 [](const PlacedCue& placed) { return key_of(placed.cue); });
  return keys;
}

class ClimbCues : public testing::Test {
 protected:
  Keys heard(const Event& event) const { return keys_of(ascent_cues_for(event, game)); }

  template <class Kind>
  Kind named(std::string_view name) const {
    const auto& kinds = game.rules().all(Kind{});
    const auto is_it = [name](const auto& kind) { return kind.name == name; };
    return static_cast<Kind>(std::find_if(kinds.begin(), kinds.end(), is_it) - kinds.begin());
  }

  /// What is heard as time passes, with one monster beside the climber.
  Keys heard_beside(std::string_view kind, Activity activity) const {
    State state = game.state();
    Floor& floor = state.ascent.floor;
    floor.monsters.clear();
    floor.monsters.push_back({.id = MonsterId{1},
                              .kind = named<MonsterKind>(kind),
                              .activity = activity,
                              .level = 1,
                              .walker = Walker::standing_on(beside(floor.arrival, Heading::east))});
    ClimbFollower follower;
    follower.follow({game.shared_rules(), state}, nullptr);
    floor.time = Duration::whole(10);
    return keys_of(follower.follow({game.shared_rules(), state}, nullptr));
  }

  const Game game{load_rules("ascent"), Seed{3}};
};

TEST_F(ClimbCues, GivesEachEventItsSounds) {
  const std::vector<std::pair<Event, Keys>> expected{
      {FloorReached{2}, {"ladder", "trapdoor"}},
      {ClimbEnded{}, {"ladder"}},
      {ClimbEnded{.fell = true}, {"climber_falls"}},
      {RunEnded{Outcome::life}, {"climber_falls"}},
      {BlowStruck{.damage = 1}, {"punch"}},
      {BlowStruck{.damage = 2, .critical = true}, {"punch", "lucky_blow"}},
      {BlowStruck{.attack = Attack::spell, .damage = 1}, {"fireball"}},
      {BlowStruck{.attack = Attack::spell}, {"spell_fails"}},
      {BlowStruck{.by = Fighter::monster, .damage = 1}, {"climber_struck"}},
      {BlowStruck{.by = Fighter::monster, .attack = Attack::spell, .damage = 1},
       {"climber_cursed"}},
      {FlightTried{.escaped = true}, {"escape"}},
      {FlightTried{}, {"stumble"}},
      {LevelGained{}, {"climber_grows"}},
      {TalentTrained{Talent::body}, {"body_trained"}},
      {TalentTrained{Talent::mind}, {"mind_trained"}},
      {ItemUsed{named<ItemKind>("potion")}, {"potion"}},
      {ItemUsed{named<ItemKind>("scroll")}, {"scroll_eaten"}},
      {ItemUsed{named<ItemKind>("stardust")}, {"dust_sniffed"}},
      {ItemDropped{named<ItemKind>("skull")}, {"bone", "set_down"}},
      {MonsterDrawn{.id = game.state().ascent.floor.monsters[0].id}, {"lingering"}},
  };
  for (const auto& [event, keys] : expected) {
    EXPECT_EQ(heard(event), keys);
  }
  EXPECT_EQ(cue_for(RunEnded{Outcome::life}, game).value().cue, Cue::last_floor);
}

TEST_F(ClimbCues, GivesEachMonsterAndItemItsOwnVoice) {
  for (const AscentRules::Monster& monster : game.rules().all(MonsterKind{})) {
    const auto kind = named<MonsterKind>(monster.name);
    const std::string voice = monster.name == "wandering_eye" ? "eye" : monster.name;
    EXPECT_THAT(heard(MonsterStirred{.kind = kind, .activity = Activity::chasing}),
                ElementsAre(voice + "_stirs"));
    EXPECT_THAT(heard(FightBegan{.kind = kind}), ElementsAre(voice + "_met"));
    EXPECT_THAT(heard(MonsterSlain{.kind = kind}), ElementsAre(voice + "_perishes"));
  }
  std::set<Keys> materials;
  for (const AscentRules::Item& item : game.rules().all(ItemKind{})) {
    EXPECT_TRUE(materials.insert(heard(ItemTaken{named<ItemKind>(item.name)})).second) << item.name;
  }
}

TEST_F(ClimbCues, WarnsOfASunflowerWhereItWillRise) {
  const std::vector<PlacedCue> cues = ascent_cues_for(
      MonsterStirred{.activity = Activity::sprouting, .tile = {.x = 5, .y = 9}}, game);
  ASSERT_THAT(keys_of(cues), ElementsAre("sprout_warning"));
  EXPECT_EQ(cues[0].x, 10);
}

TEST_F(ClimbCues, HearsAMonsterNearbyUnlessItHides) {
  EXPECT_THAT(heard_beside("jelly", Activity::hurrying), ElementsAre("jelly_stirs"));
  EXPECT_THAT(heard_beside("jelly", Activity::hidden), IsEmpty());
  EXPECT_THAT(heard_beside("sunflower", Activity::sunk), IsEmpty());
  for (const Activity activity : {Activity::hidden, Activity::disguised, Activity::sunk}) {
    EXPECT_THAT(heard(MonsterStirred{.activity = activity}), IsEmpty());
  }
  EXPECT_THAT(heard(MonsterDrawn{.id = MonsterId{99}}), IsEmpty());
}

TEST_F(ClimbCues, FollowsAClimbStepByStepAndSpellBySpell) {
  Game run = game;
  Bot bot(load_policy("mage"), Seed{3});
  view::Prompter prompter(run);
  Director director;
  std::map<Cue, int> counts;
  int steps = 0;
  while (run.stages_passed() < 5 && run.awaits() != Awaits::nothing) {
    const Tile from = run.state().ascent.climber.walker.tile();
    prompter.is_busy() ? prompter.tick() : bot.step(run, &prompter);
    steps += from == run.state().ascent.climber.walker.tile() ? 0 : 1;
    for (const Shot& shot : director.direct(run, prompter.events(), 16, 0.01F, prompter.bout())) {
      ++counts[shot.cue];
    }
    prompter.forget_events();
  }
  // A step into a fight or onto a new floor has another sound.
  EXPECT_LE(counts[Cue::footstep], steps);
  EXPECT_GT(counts[Cue::footstep], 0.85 * steps);
  EXPECT_EQ(counts[Cue::ladder], run.stages_passed());
  EXPECT_GT(counts[Cue::spell_gathers], 0);
  EXPECT_EQ(counts[Cue::spell_gathers],
            counts[Cue::fireball] + counts[Cue::climber_cursed] + counts[Cue::spell_fails]);
}

TEST_F(ClimbCues, MoodTightensInAFightAndMoreNearDeath) {
  const view::Bout hale{.climber_hp = 12};
  const view::Bout dying{.climber_hp = 2};
  EXPECT_EQ(mood_inside(game, nullptr).theme, Theme::interior);
  EXPECT_EQ(mood_inside(game, nullptr).raid, 0);
  EXPECT_GT(mood_inside(game, &hale).raid, 0);
  EXPECT_EQ(mood_inside(game, &hale).boss, 0);
  EXPECT_GT(mood_inside(game, &dying).boss, 0);
}

}  // namespace
}  // namespace cataclysm::audio
