#pragma once

#include <cstddef>
#include <string>

#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

#include "core/raw.hpp"

// The one list of each struct's fields, which drives saving, loading, hashing and comparing.
// Names are part of the hash and of the save format. A visitor has:
//
//   field(name, value)                   one number, flag or enumeration
//   group(name, visit_members)           a struct
//   list(name, container, visit_item)    visit_item(index) visits one item's members

namespace cataclysm::model {

template <class Visitor, class T>
void visit_group(Visitor& visitor, std::string_view name, T& value);

template <class Visitor, class T>
  requires Is<T, Point> || Is<T, Direction>
void visit_fields(Visitor& visitor, T& vector) {
  visitor.field("x", vector.x);
  visitor.field("y", vector.y);
}

template <class Visitor, Is<Wizard> T>
void visit_fields(Visitor& visitor, T& wizard) {
  visit_fields(visitor, wizard.position);
  visitor.field("rise", wizard.rise);
  visitor.field("life", wizard.life);
  visitor.field("mana", wizard.mana);
  visitor.field("sanity", wizard.sanity);
}

template <class Visitor, Is<Tower> T>
void visit_fields(Visitor& visitor, T& tower) {
  visitor.field("integrity", tower.integrity);
  visitor.field("ward", tower.ward);
}

template <class Visitor, Is<Stock> T>
void visit_fields(Visitor& visitor, T& stock) {
  visitor.field("herbs", stock.herbs);
  visitor.field("dust", stock.dust);
  visitor.field("stone", stock.stone);
  visitor.field("lore", stock.lore);
  visitor.field("potions", stock.potions);
}

template <class Visitor, Is<Raid> T>
void visit_fields(Visitor& visitor, T& raid) {
  visitor.field("kind", raid.kind);
  visitor.field("entered", raid.entered);
  visitor.field("waiting", raid.waiting);
  visitor.field("next_entry", raid.next_entry);
}

template <class Visitor, Is<Bolt> T>
void visit_fields(Visitor& visitor, T& bolt) {
  visit_fields(visitor, bolt.position);
  visit_group(visitor, "direction", bolt.direction);
  visitor.field("lifetime", bolt.lifetime);
}

template <class Visitor, Is<Magic> T>
void visit_fields(Visitor& visitor, T& magic) {
  visitor.field("chosen", magic.chosen);
  visitor.group("cooldowns", [&] {
    for (const Spell spell : all_of<Spell>()) {
      visitor.field(key_of(spell), magic.cooldowns[spell]);
    }
  });
  visitor.list("bolts", magic.bolts,
               [&](std::size_t index) { visit_fields(visitor, magic.bolts[index]); });
}

template <class Visitor, Is<State> T>
void visit_fields(Visitor& visitor, T& state) {
  visitor.field("seed", state.seed);
  visitor.field("tick", state.tick);
  visitor.field("phase", state.phase);
  visitor.field("outcome", state.outcome);
  visitor.field("day", state.day);
  visitor.field("actions", state.actions);
  visitor.field("banished", state.banished);
  visitor.field("last_raider", state.last_raider);
  visit_group(visitor, "wizard", state.wizard);
  visit_group(visitor, "tower", state.tower);
  visit_group(visitor, "stock", state.stock);
  visit_group(visitor, "raid", state.raid);
  visit_group(visitor, "magic", state.magic);
  visitor.list("raiders", state.raiders, [&](std::size_t row) {
    Raiders::for_each_column(
        state.raiders, [&](const char* name, auto& column) { visitor.field(name, column[row]); });
  });
}

template <class Visitor, class T>
void visit_group(Visitor& visitor, std::string_view name, T& value) {
  visitor.group(name, [&] { visit_fields(visitor, value); });
}

/// A field whose values are written as names.
template <class T>
concept Named = KeyedEnum<T> || Is<T, RaiderKind> || Is<T, RaidKind>;

template <class T>
std::string text_of(const Rules& rules, T value) {
  if constexpr (KeyedEnum<T>) {
    return std::string(key_of(value));
  } else if constexpr (Named<T>) {
    return rules.of(value).name;
  } else if constexpr (Is<T, bool>) {
    return value ? "true" : "false";
  } else {
    return decimal_text(raw_of(value), scale_of<T>());
  }
}

}  // namespace cataclysm::model
