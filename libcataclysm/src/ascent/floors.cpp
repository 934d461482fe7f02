#include "ascent/floors.hpp"

#include <algorithm>
#include <utility>

#include "cataclysm/ascent_figures.hpp"

#include "ascent/chance.hpp"
#include "ascent/digger.hpp"
#include "ascent/monsters.hpp"
#include "ascent/pack.hpp"

namespace cataclysm::ascent {
namespace {

std::optional<ItemKind> draw_item(const AscentRules& rules, RandomStream& random) {
  return draw_kind<ItemKind>(rules.items, random,
                             [](const AscentRules::Item& item) { return item.weight; });
}

std::optional<MonsterKind> draw_monster(const AscentRules& rules, std::int32_t floor,
                                        RandomStream& random) {
  return draw_kind<MonsterKind>(rules.monsters, random, [floor](const AscentRules::Monster& kind) {
    const std::int32_t floors_above = floor - kind.first_floor;
    return floors_above < 0 ? Weight{} : grown(kind.weight, kind.weight_per_floor, floors_above);
  });
}

std::int32_t monsters_on(const AscentRules::Population& population, std::int32_t floor) {
  const Amount count = grown(population.first, population.more, floor - 1);
  return std::min(count.raw() / Amount::scale, population.most);
}

/// More than `distance` from `shunned` wherever there is room, and else as far as there is.
std::optional<Tile> draw_distant(const TileSet& free, Tile shunned, std::int32_t distance,
                                 RandomStream& random) {
  std::int32_t farthest = 0;
  for (const Tile tile : free.tiles()) {
    farthest = std::max(farthest, tiles_apart(tile, shunned));
  }
  const std::int32_t least = std::clamp(farthest, 1, distance + 1);
  return draw_tile(free, random, [&](Tile tile) { return tiles_apart(tile, shunned) >= least; });
}

Monster& add_monster(const AscentRules& rules, Floor& floor, MonsterKind kind, Tile tile,
                     RandomStream& random) {
  floor.last_monster = static_cast<MonsterId>(index_of(floor.last_monster) + 1);
  floor.monsters.push_back({.id = floor.last_monster,
                            .kind = kind,
                            .level = monster_level_on(rules, floor.number),
                            .walker = Walker::standing_on(tile)});
  Monster& monster = floor.monsters.back();
  if (rules.of(kind).gait == Gait::mimic) {
    monster.guise = draw_item(rules, random);
  }
  take_first_pose(rules, floor, monster, random);
  return monster;
}

void populate(const AscentRules& rules, Seed seed, Floor& floor, TileSet free) {
  for (std::int32_t index = 0; index < monsters_on(rules.population, floor.number); ++index) {
    RandomStream random(seed, Purpose::monsters, floor.number, index);
    const std::optional<Tile> tile =
        draw_distant(free, floor.arrival, rules.population.distance, random);
    const std::optional<MonsterKind> kind = draw_monster(rules, floor.number, random);
    if (tile && kind) {
      free.erase(*tile);
      add_monster(rules, floor, *kind, *tile, random);
    }
  }
}

/// Each is stronger than the last, so that nobody can live off them.
void draw_monster_to_lingerer(const model::World& world) {
  const AscentRules& rules = *world.rules.ascent;
  Floor& floor = world.state.ascent.floor;
  RandomStream random = stream_for_move(world.state);
  const Tile climber = world.state.ascent.climber.walker.tile();
  const Tile tile =
      draw_distant(floor.open, climber, rules.population.distance, random).value_or(climber);
  Monster& monster = add_monster(rules, floor, rules.lingering.monster, tile, random);
  monster.level =
      std::min(grown(monster.level, rules.lingering.levels, floor.drawn), Climber::max_level);
  floor.drawn = saturating_sum(floor.drawn, 1);
  floor.until_drawn = rules.lingering.every;
  world.emit([&] { return MonsterDrawn{monster.id, monster.kind, tile}; });
}

/// The finds keep their looks and places, and are dealt out again to the item and its mimics.
void shuffle_guises(Floor& floor, RandomStream& random) {
  Loot* const real = std::find_if(floor.loot.begin(), floor.loot.end(),
                                  [](const Loot& loot) { return !loot.dropped; });
  if (real == floor.loot.end()) {
    return;
  }
  BoundedVector<Loot, Floor::max_monsters + 1> finds;
  finds.push_back(*real);
  for (const Monster& monster : floor.monsters) {
    if (monster.guise) {
      finds.push_back({*monster.guise, monster.walker.next});
    }
  }
  std::sort(finds.begin(), finds.end(), lies_before);
  const auto deal = [&] {
    const std::size_t index = random.pick(finds.size());
    const Loot find = finds[index];
    finds.erase(index);
    return find;
  };
  *real = deal();
  for (Monster& monster : floor.monsters) {
    if (monster.guise) {
      const Loot find = deal();
      monster.guise = find.kind;
      monster.walker = Walker::standing_on(find.tile);
    }
  }
}

}  // namespace

Floor make_floor(const AscentRules& rules, Seed seed, std::int32_t number) {
  RandomStream digging(seed, Purpose::digging, number);
  const Excavation dug = dig(rules.digging, digging);
  Floor floor{.number = number,
              .open = dug.open,
              .arrival = dug.arrival,
              .ladder = dug.corridor.back(),
              .until_drawn = rules.lingering.after};
  RandomStream items(seed, Purpose::items, number);
  if (const std::optional<ItemKind> item = draw_item(rules, items)) {
    floor.loot.push_back({*item, dug.branch.back()});
  }
  TileSet free = dug.open;
  free.erase(dug.corridor.back());
  free.erase(dug.branch.back());
  populate(rules, seed, floor, free);
  return floor;
}

void begin_ascent(const AscentRules& rules, Ascent& ascent) {
  ascent.climber.level = 1;
  ascent.climber.hp = rules.climber.hp;
  pack_granted_items(rules, ascent.climber);
  ascent.floor.number = rules.first_floor;
}

void enter_floor(const model::World& world) {
  Ascent& ascent = world.state.ascent;
  Floor floor = make_floor(*world.rules.ascent, world.state.seed, ascent.floor.number);
  // A second try at a floor has new luck.
  floor.moves = ascent.floor.moves;
  floor.rolls = ascent.floor.rolls;
  ascent.floor = floor;
  ascent.climber.walker = Walker::standing_on(floor.arrival);
  ascent.climber.steered = false;
  world.emit([&] { return FloorReached{floor.number}; });
}

void pass_floor(Ascent& ascent) {
  for (Carried& carried : ascent.climber.pack) {
    carried.clinging = false;
  }
  ascent.floor = {.number = saturating_sum(ascent.floor.number, 1)};
}

void climb_ladder(const model::World& world) {
  const AscentRules& rules = *world.rules.ascent;
  Ascent& ascent = world.state.ascent;
  std::int32_t earned = rules.floor_score;
  for (const Carried& carried : ascent.climber.pack) {
    earned += rules.of(carried.kind).score;
  }
  ascent.score = saturating_sum(ascent.score, earned);
  pass_floor(ascent);
  enter_floor(world);
}

void rest(const AscentRules& rules, Ascent& ascent) {
  ascent.fight = {};
  ascent.climber.boost = {};
  ascent.climber.hp = vitals_of(rules, ascent.climber).hp;
}

void linger(const model::World& world) {
  const AscentRules& rules = *world.rules.ascent;
  Floor& floor = world.state.ascent.floor;
  floor.time = saturating_sum(floor.time, one_tick);
  floor.until_drawn = reduced(floor.until_drawn, one_tick);
  if (floor.until_drawn == Duration{} && !floor.monsters.full() &&
      !rules.of(rules.lingering.monster).banned) {
    draw_monster_to_lingerer(world);
  }
}

void redraw_secrets(State& state) {
  Floor& floor = state.ascent.floor;
  RandomStream random(state.seed, Purpose::secrets, floor.number);
  shuffle_guises(floor, random);
  const Tile climber = state.ascent.climber.walker.tile();
  for (Monster& monster : floor.monsters) {
    if (monster.activity == Activity::hidden || monster.activity == Activity::sunk) {
      const std::optional<Tile> tile = draw_distant(floor.open, climber, 1, random);
      monster.walker = Walker::standing_on(tile.value_or(climber));
    }
  }
}

}  // namespace cataclysm::ascent
