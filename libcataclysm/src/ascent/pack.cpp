#include "ascent/pack.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "cataclysm/ascent_figures.hpp"

#include "model/limits.hpp"
#include "model/refuse.hpp"

namespace cataclysm::ascent {
namespace {

using Kinds = BoundedVector<ItemKind, Climber::max_places>;

/// The place of the last item that suits.
template <class List, class Suits>
std::optional<std::size_t> last_in(const List& items, Suits suits) {
  for (std::size_t place = items.size(); place > 0; --place) {
    if (suits(items[place - 1])) {
      return place - 1;
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> place_of(const Climber& climber, ItemKind kind) {
  return last_in(climber.pack, [kind](const Carried& carried) { return carried.kind == kind; });
}

std::optional<std::size_t> lying_here(const Ascent& ascent, ItemKind kind) {
  return last_in(ascent.floor.loot, [&](const Loot& loot) {
    return loot.kind == kind && loot.tile == ascent.climber.walker.tile();
  });
}

bool overflows(const AscentRules& rules, const Climber& climber) {
  return std::cmp_greater(climber.pack.size(), places_of(rules, climber));
}

/// One that brings places of its own fits even in a full pack.
bool fits(const AscentRules& rules, Climber climber, ItemKind kind) {
  if (climber.pack.full()) {
    return false;
  }
  climber.pack.push_back({kind});
  return !overflows(rules, climber);
}

void stow(const AscentRules& rules, Climber& climber, ItemKind kind) {
  climber.pack.push_back({kind, rules.of(kind).clings});
}

/// Takes out one of `kind`, and then the newest items until the rest fit. Returns what came out,
/// or nothing if something that clings would have had to.
std::optional<Kinds> unpack(const AscentRules& rules, Climber& climber, ItemKind kind) {
  Kinds out;
  do {
    const std::optional<std::size_t> place = last_in(climber.pack, [&](const Carried& carried) {
      return !carried.clinging && (!out.empty() || carried.kind == kind);
    });
    if (!place) {
      return std::nullopt;
    }
    out.push_back(climber.pack[*place].kind);
    climber.pack.erase(*place);
  } while (overflows(rules, climber));
  return out;
}

void take(const model::World& world, std::size_t place) {
  Ascent& ascent = world.state.ascent;
  const ItemKind kind = ascent.floor.loot[place].kind;
  ascent.floor.loot.erase(place);
  stow(*world.rules.ascent, ascent.climber, kind);
  world.emit([kind] { return ItemTaken{kind}; });
}

}  // namespace

void pack_granted_items(const AscentRules& rules, Climber& climber) {
  for (std::size_t index = 0; index < rules.items.size(); ++index) {
    const auto kind = static_cast<ItemKind>(index);
    if (rules.of(kind).granted && !rules.of(kind).banned && fits(rules, climber, kind)) {
      stow(rules, climber, kind);
    }
  }
}

void pick_up_in_passing(const model::World& world) {
  const Ascent& ascent = world.state.ascent;
  const std::optional<std::size_t> place = last_in(ascent.floor.loot, [&](const Loot& loot) {
    return !loot.dropped && loot.tile == ascent.climber.walker.next &&
           fits(*world.rules.ascent, ascent.climber, loot.kind);
  });
  if (place) {
    take(world, *place);
  }
}

bool lies_before(const Loot& a, const Loot& b) {
  return std::tie(a.tile.y, a.tile.x, a.kind, a.dropped) <
         std::tie(b.tile.y, b.tile.x, b.kind, b.dropped);
}

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, UseItem order) {
  if (state.phase != Phase::floor && state.phase != Phase::fight) {
    return Refusal::not_now;
  }
  const Climber& climber = state.ascent.climber;
  if (!place_of(climber, order.item)) {
    return Refusal::not_in_pack;
  }
  const AscentRules::Item& item = rules.of(order.item);
  if (item.boosts()) {
    return std::nullopt;
  }
  if (item.heal == 0) {
    return Refusal::cannot_be_used;
  }
  return model::refuse_if(climber.hp == vitals_of(*rules.ascent, climber).hp, Refusal::unhurt);
}

void use(const model::World& world, ItemKind kind) {
  const AscentRules& rules = *world.rules.ascent;
  const AscentRules::Item& item = rules.of(kind);
  Climber& climber = world.state.ascent.climber;
  climber.pack.erase(*place_of(climber, kind));
  const std::int32_t healed = std::min(item.heal, vitals_of(rules, climber).hp - climber.hp);
  climber.hp += healed;
  for (const Talent talent : all_of<Talent>()) {
    climber.boost[talent] = std::min(climber.boost[talent] + item.boost[talent], model::max_count);
  }
  world.emit([kind, healed] { return ItemUsed{kind, healed}; });
}

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, DropItem order) {
  if (state.phase != Phase::floor) {
    return Refusal::not_now;
  }
  Climber climber = state.ascent.climber;
  if (!place_of(climber, order.item)) {
    return Refusal::not_in_pack;
  }
  return model::refuse_if(!unpack(*rules.ascent, climber, order.item), Refusal::clings);
}

void carry_out(const model::World& world, DropItem order) {
  Ascent& ascent = world.state.ascent;
  const Kinds dropped = *unpack(*world.rules.ascent, ascent.climber, order.item);
  for (const ItemKind kind : dropped) {
    ascent.floor.loot.push_back({kind, ascent.climber.walker.tile(), true});
    world.emit([kind] { return ItemDropped{kind}; });
  }
}

std::optional<Refusal> refusal_of(const Rules& rules, const State& state, TakeItem order) {
  if (state.phase != Phase::floor) {
    return Refusal::not_now;
  }
  if (!lying_here(state.ascent, order.item)) {
    return Refusal::no_such_thing;
  }
  return model::refuse_if(!fits(*rules.ascent, state.ascent.climber, order.item),
                          Refusal::pack_full);
}

void carry_out(const model::World& world, TakeItem order) {
  take(world, *lying_here(world.state.ascent, order.item));
}

std::int32_t give_up_ingots(const AscentRules& rules, Climber& climber) {
  std::int32_t ingots = 0;
  for (std::size_t place = climber.pack.size(); place > 0; --place) {
    const AscentRules::Item& item = rules.of(climber.pack[place - 1].kind);
    if (item.score > 0 && item.places == 0) {
      climber.pack.erase(place - 1);
      ++ingots;
    }
  }
  return ingots;
}

}  // namespace cataclysm::ascent
