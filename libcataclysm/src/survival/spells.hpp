#pragma once

#include <optional>

#include "core/arithmetic.hpp"
#include "model/world.hpp"

namespace cataclysm::survival {

inline bool is_locked(const Rules& rules, const State& state, Spell spell) {
  return rules.spells.casting[spell].is_locked_at(state.stock.lore);
}

inline std::optional<Refusal> choice_refusal(const Rules& rules, const State& state, Spell spell) {
  if (!is_locked(rules, state, spell)) {
    return std::nullopt;
  }
  return rules.spells.casting[spell].banned ? Refusal::banned : Refusal::locked;
}

inline Points spell_damage(const Rules& rules, const State& state, Spell spell) {
  const Rules::Casting& casting = rules.spells.casting[spell];
  return with_percent(grown(casting.damage, casting.damage_per_lore, state.stock.lore),
                      state.bonuses.run[Stat::spell_damage]);
}

inline Mana spell_cost(const Rules& rules, const State& state, Spell spell) {
  return with_percent(rules.spells.casting[spell].mana, state.bonuses.run[Stat::spell_cost]);
}

/// A held cast asks in every tick, so this is inline.
inline std::optional<Refusal> cast_refusal(const Rules& rules, const State& state, Spell spell) {
  if (rules.spells.casting[spell].banned) {
    return Refusal::banned;
  }
  if (state.phase != Phase::raid) {
    return Refusal::outside_raid;
  }
  if (is_locked(rules, state, spell)) {
    return Refusal::locked;
  }
  if (state.magic.cooldowns[spell] > Duration{}) {
    return Refusal::cooling_down;
  }
  if (state.wizard.mana < spell_cost(rules, state, spell)) {
    return Refusal::short_of_mana;
  }
  if (spell == Spell::ember_bolt && state.magic.bolts.full()) {
    return Refusal::too_many_bolts;
  }
  return std::nullopt;
}

inline void cool_down(Magic& magic, Duration time) {
  for (Duration& cooldown : magic.cooldowns.items) {
    cooldown = reduced(cooldown, time);
  }
}

/// How much of `time` surely passes before a held cast goes off.
Duration time_without_cast(const Rules& rules, const State& state, Duration time);

void choose_spell(const model::World& world, Spell spell);

/// The spell that a run starts with: Ember Bolt or, if that is banned, the first that is not
/// locked.
Spell first_spell(const Rules& rules, const State& state);

/// The next spell that is not locked, which may be the chosen one again.
Spell next_spell(const Rules& rules, const State& state);

/// Casts the chosen spell, which is not refused.
void cast(const model::World& world, Point aim);

}  // namespace cataclysm::survival
