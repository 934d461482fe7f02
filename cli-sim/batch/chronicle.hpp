#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"

namespace cataclysm::sim {

/// Amounts by name, so that a mode's own resources and choices need no code in the report.
using Totals = std::map<std::string, double, std::less<>>;

/// What happened along the way, summed over any number of runs.
struct Chronicle {
  struct Day {
    /// How many runs saw it begin, and what they had then.
    std::int64_t runs = 0;
    Totals bars;
    Totals stock;
    /// How often each work was done, by day or in the quiet night after it.
    Totals works;
  };

  std::map<std::int32_t, Day> days;
  /// By spell. Damage includes overkill.
  Totals damage;
  Totals casts;
  Totals mana;
  /// By kind of raider, before ward.
  Totals harm_to_tower;
  Totals harm_to_wizard;

  void add(const Chronicle& other);
};

/// Writes the chronicle of one game, which must outlive it.
class Chronicler : public Listener {
 public:
  explicit Chronicler(const Game& game);

  void on_event(const Event& event) override;
  const Chronicle& chronicle() const { return chronicle_; }

 private:
  void note_dawn();
  void note_strike(const StrikeLanded& strike);

  const Game& game_;
  Chronicle chronicle_;
  /// Of every raider seen, as a hex can land after its thrower has gone.
  std::map<RaiderId, RaiderKind> kinds_;
};

}  // namespace cataclysm::sim
