#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/game.hpp"

// Staged moments of a game, shared by the tests and the benchmarks.

namespace cataclysm::support {

/// A figure as it is written in the rules, such as `exactly<Length>(7.2)`.
template <class T>
T exactly(double value) {
  return T::from_raw(static_cast<std::int32_t>(std::llround(value * T::scale)));
}

inline Point point(double x, double y) {
  return {exactly<Length>(x), exactly<Length>(y)};
}

SharedRules classic(const std::vector<std::string>& overrides = {});

/// Edits the first morning of a run into the moment that a test needs.
class Stage {
 public:
  explicit Stage(const std::vector<std::string>& overrides = {});

  Stage& day(std::int32_t day);
  Stage& lore(std::int32_t lore);
  Stage& life(double life);
  Stage& mana(double mana);
  Stage& sanity(double sanity);
  Stage& tower(double integrity, double ward);
  Stage& stock(const Stock& stock);
  Stage& wizard_at(double x, double y = 0);
  Stage& spell(Spell spell);

  /// A raid that goes on, because one raider is still an hour away.
  Stage& raid();
  /// A raid with nobody left to enter.
  Stage& last_wave();
  /// Adds a raider, unhurt unless `hp` is given, and begins a raid if there is none.
  Stage& raider(std::string_view kind, double x, double hp = 0);

  Game game() const { return {rules_, state_}; }

 private:
  SharedRules rules_;
  State state_;
};

/// A raid that stays as it is for ever: `raiders` of every kind, spread over the field, whom no
/// spell can banish and who do no harm.
Game endless_raid(std::size_t raiders);

}  // namespace cataclysm::support
