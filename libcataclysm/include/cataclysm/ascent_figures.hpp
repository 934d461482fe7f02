#pragma once

#include <cstdint>

#include "cataclysm/ascent_rules.hpp"
#include "cataclysm/ascent_state.hpp"

// Ascent's formulas. The screen hides most of their results, which a player learns by playing.

namespace cataclysm {

/// Before a critical hit.
constexpr std::int32_t damage_of(Attack attack, const Vitals& attacker) {
  const std::int32_t half_mind_rounded_up = (attacker.mind + 1) / 2;
  return attack == Attack::punch ? attacker.body : attacker.mind + half_mind_rounded_up - 1;
}

/// 1 / (MIND / 2 + 1).
Chance spell_failure(std::int32_t mind);

/// With levels, boosts and the pack. `hp` is the maximum.
Vitals vitals_of(const AscentRules& rules, const Climber& climber);
Vitals vitals_of(const AscentRules& rules, MonsterKind kind, std::int32_t level);

std::int32_t xp_for_slaying(const AscentRules& rules, MonsterKind kind, std::int32_t level);
/// To rise from `level` to the next.
std::int32_t xp_for_level(const AscentRules& rules, std::int32_t level);
/// Of the monsters that a floor begins with.
std::int32_t monster_level_on(const AscentRules& rules, std::int32_t floor);

/// The pack's size, with what the items in it add.
std::int32_t places_of(const AscentRules& rules, const Climber& climber);

}  // namespace cataclysm
