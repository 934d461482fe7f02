#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "cataclysm/events.hpp"
#include "cataclysm/game.hpp"

#include "narration/script.hpp"

namespace cataclysm::narration {

/// Remarks on what happens inside the tower, for one run. It draws no random numbers: a set begins
/// with its first line, and the seed says only where the rest begin.
class Narrator {
 public:
  explicit Narrator(const Game& game);

  /// Most events get no line. `game` may be a round of a fight ahead of `event`.
  std::optional<std::string> hear(const Event& event, const Game& game);
  /// The line for the floor or the fight that the game is in, as a run begins or is resumed: its
  /// first `FloorReached` is never heard.
  std::string greet(const Game& game);
  /// The line that teaches what an item does, as it is told on first taking one.
  std::string recall(ItemKind item, const Game& game) const;

 private:
  using Line = std::optional<std::string>;

  /// A set of lines, and the name that fills their gaps.
  struct Topic {
    std::string set;
    std::string name;
  };

  struct Tally {
    std::size_t told = 0;
    /// Occasions let pass since the last line.
    int passed = 0;
  };

  Line on(const FloorReached& reached, const Game& game);
  Line on(const MonsterDrawn& drawn, const Game& game);
  Line on(const MonsterStirred& stirred, const Game& game);
  Line on(const FightBegan& fight, const Game& game);
  Line on(const BlowStruck& blow, const Game& game);
  Line on(const FlightTried& flight, const Game& game);
  Line on(const MonsterSlain& slain, const Game& game);
  Line on(const LevelGained& gained, const Game& game);
  Line on(const TalentTrained& trained, const Game& game);
  Line on(const ItemTaken& taken, const Game& game);
  Line on(const ItemUsed& used, const Game& game);
  Line on(const ItemDropped& dropped, const Game& game);
  Line on(const Refused& refused, const Game& game);
  Line on(const RunEnded& ended, const Game& game);
  Line on(const ClimbEnded& ended, const Game& game);

  std::string arrive_on(std::int32_t floor);
  std::optional<Topic> topic_of(const BlowStruck& blow, const Game& game) const;

  static Topic moment(std::string_view occasion);
  Topic about(MonsterKind kind, std::string_view occasion, const Game& game) const;
  Topic about(ItemKind kind, std::string_view occasion, const Game& game) const;
  Topic own_or_plain(std::string_view group, std::string name, std::string_view occasion) const;

  /// The set's next line.
  std::string say(const Topic& topic);
  /// The same until the set is used up, and from then on only now and then.
  Line remark(const Topic& topic);
  /// The topic teaches first, and then the aside, which afterwards only fills silences.
  Line remark_on_either(const Topic& topic, const Topic& aside);

  Script script_;
  std::size_t shuffle_;
  std::map<std::string, Tally> tallies_;
  std::set<std::int32_t> floors_greeted_;
  /// The kinds whose stirring has had its line on this floor.
  std::set<MonsterKind> stirred_;
  /// On the floor's clock: when the last line was told, and when a bag was last emptied.
  Duration spoke_at_;
  std::optional<Duration> spilt_at_;
  std::optional<MonsterKind> foe_;
  int blows_to_let_pass_ = 0;
  bool warned_of_wounds_ = false;
};

}  // namespace cataclysm::narration
