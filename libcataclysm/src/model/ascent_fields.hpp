#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "cataclysm/ascent_state.hpp"

#include "model/field_visits.hpp"

namespace cataclysm {

template <class Visitor, Is<Tile> T>
void visit_fields(Visitor& visitor, T& tile) {
  visitor.field("x", tile.x);
  visitor.field("y", tile.y);
}

template <class Visitor, Is<TileSet> T>
void visit_fields(Visitor& visitor, T& tiles) {
  constexpr std::array<std::string_view, floor_side> names{
      "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"};
  for (std::size_t row = 0; row < names.size(); ++row) {
    visitor.field(names[row], tiles.rows[row]);
  }
}

template <class Visitor, Is<EnumArray<Talent, std::int32_t>> T>
void visit_fields(Visitor& visitor, T& points) {
  for (const Talent talent : all_of<Talent>()) {
    visitor.field(key_of(talent), points[talent]);
  }
}

template <class Visitor, Is<Walker> T>
void visit_fields(Visitor& visitor, T& walker) {
  visit_fields(visitor, walker.position);
  visit_group(visitor, "next", walker.next);
  visit_group(visitor, "goal", walker.goal);
}

template <class Visitor, Is<Carried> T>
void visit_fields(Visitor& visitor, T& carried) {
  visitor.field("kind", carried.kind);
  visitor.field("clinging", carried.clinging);
}

template <class Visitor, Is<Climber> T>
void visit_fields(Visitor& visitor, T& climber) {
  visit_fields(visitor, climber.walker);
  visitor.field("steered", climber.steered);
  visitor.field("hp", climber.hp);
  visitor.field("level", climber.level);
  visitor.field("xp", climber.xp);
  visit_group(visitor, "trained", climber.trained);
  visit_group(visitor, "boost", climber.boost);
  visit_list(visitor, "pack", climber.pack);
}

template <class Visitor, Is<Monster> T>
void visit_fields(Visitor& visitor, T& monster) {
  visitor.field("id", monster.id);
  visitor.field("kind", monster.kind);
  visitor.field("activity", monster.activity);
  visitor.field("met", monster.met);
  visit_field(visitor, "guise", monster.guise);
  visitor.field("level", monster.level);
  visitor.field("wounds", monster.wounds);
  visit_fields(visitor, monster.walker);
  visitor.field("timer", monster.timer);
  visitor.field("dazed", monster.dazed);
}

template <class Visitor, Is<Loot> T>
void visit_fields(Visitor& visitor, T& loot) {
  visitor.field("kind", loot.kind);
  visit_fields(visitor, loot.tile);
  visitor.field("dropped", loot.dropped);
}

template <class Visitor, Is<Floor> T>
void visit_fields(Visitor& visitor, T& floor) {
  visitor.field("number", floor.number);
  visit_group(visitor, "open", floor.open);
  visit_group(visitor, "arrival", floor.arrival);
  visit_group(visitor, "ladder", floor.ladder);
  visit_list(visitor, "loot", floor.loot);
  visit_list(visitor, "monsters", floor.monsters);
  visitor.field("last_monster", floor.last_monster);
  visitor.field("time", floor.time);
  visitor.field("drawn", floor.drawn);
  visitor.field("until_drawn", floor.until_drawn);
  visitor.field("fights", floor.fights);
  visitor.field("moves", floor.moves);
  visitor.field("rolls", floor.rolls);
}

template <class Visitor, Is<Fight> T>
void visit_fields(Visitor& visitor, T& fight) {
  visitor.field("foe", fight.foe);
  visitor.field("opening", fight.opening);
}

template <class Visitor, Is<Ascent> T>
void visit_fields(Visitor& visitor, T& ascent) {
  visit_group(visitor, "climber", ascent.climber);
  visit_group(visitor, "floor", ascent.floor);
  visit_group(visitor, "fight", ascent.fight);
  visitor.field("slain", ascent.slain);
  visitor.field("score", ascent.score);
}

}  // namespace cataclysm
