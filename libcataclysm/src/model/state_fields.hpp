#pragma once

#include <algorithm>
#include <cstddef>

#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

#include "model/ascent_fields.hpp"
#include "model/campaign_fields.hpp"
#include "model/field_visits.hpp"

namespace cataclysm {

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
  visit_list(visitor, "bolts", magic.bolts);
}

template <class Visitor, Is<Hex> T>
void visit_fields(Visitor& visitor, T& hex) {
  visitor.field("thrower", hex.thrower);
  visitor.field("kind", hex.kind);
  visitor.field("x", hex.x);
  visitor.field("high", hex.high);
  visitor.field("damage", hex.damage);
}

template <class Visitor, Is<Raiders> T>
void visit_raiders(Visitor& visitor, T& raiders, bool with_statuses) {
  visitor.list("raiders", raiders, [&](std::size_t row) {
    const auto visit = [&](const char* name, auto& column) {
      visit_field(visitor, name, column[row]);
    };
    Raiders::for_each_common_column(raiders, visit);
    if (with_statuses) {
      Raiders::for_each_status_column(raiders, visit);
    }
  });
}

/// Leaves out what these rules never use.
template <class Visitor, Is<State> T>
void visit_state(Visitor& visitor, const Rules& rules, T& state) {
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
  visit_raiders(visitor, state.raiders, rules.campaign.has_value());
  const auto hexes = [](const Rules::Raider& kind) { return kind.hex.has_value(); };
  if (std::any_of(rules.raiders.begin(), rules.raiders.end(), hexes)) {
    visit_list(visitor, "hexes", state.hexes);
  }
  if (rules.campaign) {
    visitor.field("omen", state.omen);
    visit_group(visitor, "campaign", state.campaign);
  }
  if (rules.ascent) {
    visit_group(visitor, "ascent", state.ascent);
  }
}

}  // namespace cataclysm
