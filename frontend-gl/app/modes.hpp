#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "cataclysm/game.hpp"

#include "profile/score.hpp"

namespace cataclysm::app {

/// The built-in mode that `rules` are most like.
profile::Mode kind_of(const Rules& rules);

/// The rules by which each mode's next run is played.
class Modes {
 public:
  Modes();

  const SharedRules& rules(profile::Mode mode) const { return rules_[mode]; }
  /// With `hero` in place of the rules' own, if they know of one by that id.
  SharedRules rules(profile::Mode mode, std::string_view hero) const;
  /// The first morning of each of a mode's heroes. Empty if it has none.
  std::vector<Game> heroes(profile::Mode mode) const;

  /// Practice, unless they are a built-in mode's with at most another hero.
  profile::Mode mode_of(const Rules& rules) const;
  void practise(SharedRules rules) { rules_[profile::Mode::practice] = std::move(rules); }

 private:
  EnumArray<profile::Mode, SharedRules> rules_;
};

}  // namespace cataclysm::app
