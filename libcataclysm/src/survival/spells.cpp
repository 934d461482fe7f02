#include "survival/spells.hpp"

#include <cstddef>

#include "core/geometry.hpp"
#include "model/bodies.hpp"
#include "model/bonuses.hpp"
#include "model/damage.hpp"
#include "model/resources.hpp"
#include "survival/wizard.hpp"

namespace cataclysm::survival {
namespace {

void cast_ember_bolt(const model::World& world, Point origin, Direction direction) {
  world.state.magic.bolts.push_back({origin, direction, world.rules.spells.ember_bolt.lifetime});
}

void cast_moon_ward(const model::World& world) {
  const Rules::Spells::MoonWard& ring = world.rules.spells.moon_ward;
  const Points damage = spell_damage(world.rules, world.state, Spell::moon_ward);
  Raiders& raiders = world.state.raiders;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    if (abs(raiders.x[row]) <= ring.range) {
      model::harm_raider(world, row, {DamageSource::moon_ward, damage});
      // The hit's own effects may have thrown it out of the ring already.
      if (abs(raiders.x[row]) <= ring.range) {
        model::throw_back(world, row, ring.knockback);
      }
    }
  }
  model::receive(world, {.ward = model::ward_gained(world.state.bonuses, ring.ward)});
}

void cast_void_lance(const model::World& world, Point origin, Direction direction) {
  const Rules::Spells::VoidLance& lance = world.rules.spells.void_lance;
  const Points damage = spell_damage(world.rules, world.state, Spell::void_lance);
  const Segment axis{origin, direction, lance.range};
  for (std::size_t row = 0; row < world.state.raiders.size(); ++row) {
    if (touches_beam(axis, lance.half_width, model::body_of(world.rules, world.state, row))) {
      model::harm_raider(world, row, {DamageSource::void_lance, damage});
    }
  }
}

}  // namespace

Duration time_without_cast(const Rules& rules, const State& state, Duration time) {
  const Spell spell = state.magic.chosen;
  if (state.phase != Phase::raid || is_locked(rules, state, spell)) {
    return time;
  }
  const Mana lacking = spell_cost(rules, state, spell) - state.wizard.mana;
  const Duration cooling = std::min(state.magic.cooldowns[spell] - one_tick, time);
  return std::max(cooling, time_within(lacking, mana_gain(rules, state), time));
}

void choose_spell(const model::World& world, Spell spell) {
  if (world.state.magic.chosen != spell) {
    world.state.magic.chosen = spell;
    world.emit([spell] { return SpellChosen{spell}; });
  }
}

Spell first_spell(const Rules& rules, const State& state) {
  if (rules.spells.casting[Spell::ember_bolt].banned) {
    for (const Spell spell : all_of<Spell>()) {
      if (!is_locked(rules, state, spell)) {
        return spell;
      }
    }
  }
  return Spell::ember_bolt;
}

Spell next_spell(const Rules& rules, const State& state) {
  for (std::size_t step = 1; step < count_of<Spell>; ++step) {
    const auto spell = static_cast<Spell>((index_of(state.magic.chosen) + step) % count_of<Spell>);
    if (!is_locked(rules, state, spell)) {
      return spell;
    }
  }
  return state.magic.chosen;
}

void cast(const model::World& world, Point aim) {
  State& state = world.state;
  const Spell spell = state.magic.chosen;
  const Rules::Casting& casting = world.rules.spells.casting[spell];
  model::pay(state, {.mana = spell_cost(world.rules, state, spell)});
  state.magic.cooldowns[spell] = casting.cooldown;

  const Point origin = world.rules.wizard.casting_point(state.wizard.position);
  const Direction direction = direction_between(origin, aim);
  world.emit([&] { return SpellCast{spell, origin, direction}; });
  switch (spell) {
    case Spell::ember_bolt:
      cast_ember_bolt(world, origin, direction);
      break;
    case Spell::moon_ward:
      cast_moon_ward(world);
      break;
    case Spell::void_lance:
      cast_void_lance(world, origin, direction);
      break;
  }
}

}  // namespace cataclysm::survival
