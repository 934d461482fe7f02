#pragma once

#include <memory>

#include "cataclysm/bot.hpp"
#include "cataclysm/skill.hpp"

namespace cataclysm::cli {

/// All that decides a bot's run, but for its seed.
struct Scenario {
  SharedRules rules;
  SharedPolicy policy;
  Skill skill;
  /// Where each run begins, if not on the first day. The seed then decides only what is to come.
  std::shared_ptr<const State> start;

  Game game(Seed seed) const {
    return start ? Game(rules, *start).with_luck(seed) : Game(rules, seed);
  }
  /// Or the first floor.
  std::int32_t first_day() const { return game(Seed{}).stages_passed() + 1; }
  Bot bot(Seed seed) const { return {policy, seed, skill}; }
};

}  // namespace cataclysm::cli
