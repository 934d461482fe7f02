#pragma once

#include <cstdint>

#include "cataclysm/rules.hpp"

#include "core/raw.hpp"
#include "model/limits.hpp"

// The one list of the figures, with their keys and ranges, which drives reading, checking and
// writing rules. A visitor has:
//
//   figure(key, value, range)            one number
//   optional_figure(key, value, range)   the same, but a file may leave it at its default. Every
//                                        figure added after a release is one, so old files open
//   flag(key, value)                     true or false. A file may leave it out, for false
//   section(key, visit_members)          an object with fixed keys
//   entries(key, items, visit_item)      an object whose keys name the items
//   mix(key, weights, raiders)           a weight for each kind of raider
//   check(holds, message)                a condition on the section just visited

namespace cataclysm::formats {

template <class T>
struct Range {
  T low;
  T high;
};

namespace range {

using namespace model;

inline constexpr Range<std::int32_t> count{0, max_count};
inline constexpr Range<std::int32_t> positive_count{1, max_count};
inline constexpr Range<Points> points{{}, max_points};
inline constexpr Range<Points> positive_points{Points::whole(1), max_points};
inline constexpr Range<Mana> mana{{}, max_mana};
inline constexpr Range<ManaRate> mana_rate{{}, max_mana_rate};
inline constexpr Range<Chance> chance{{}, Chance::whole(1)};
inline constexpr Range<Weight> weight{{}, max_weight};
inline constexpr Range<Duration> duration{{}, max_duration};
inline constexpr Range<Duration> positive_duration{one_tick, max_duration};
inline constexpr Range<Duration> signed_duration{-max_duration, max_duration};
inline constexpr Range<Length> length{{}, max_length};
inline constexpr Range<Length> signed_length{-max_length, max_length};
inline constexpr Range<Speed> wizard_speed{{}, max_wizard_speed};
inline constexpr Range<Acceleration> gravity{min_gravity, max_gravity};
inline constexpr Range<Speed> raider_speed{{}, max_raider_speed};
inline constexpr Range<Length> raider_radius{min_raider_radius, max_length};
inline constexpr Range<Speed> bolt_speed{{}, max_bolt_speed};
inline constexpr Range<Duration> bolt_lifetime{one_tick, max_bolt_lifetime};

}  // namespace range

template <class Visitor, Is<Rules::Start> T>
void visit_figures(Visitor& v, T& start) {
  v.figure("life", start.life, range::positive_points);
  v.figure("mana", start.mana, range::mana);
  v.figure("tower", start.tower, range::positive_points);
  v.figure("sanity", start.sanity, range::positive_points);
  v.figure("ward", start.ward, range::points);
  v.figure("herbs", start.herbs, range::count);
  v.figure("dust", start.dust, range::count);
  v.figure("stone", start.stone, range::count);
  v.figure("lore", start.lore, range::count);
  v.figure("potions", start.potions, range::count);
}

template <class Visitor, Is<Rules::Max> T>
void visit_figures(Visitor& v, T& max) {
  v.figure("life", max.life, range::positive_points);
  v.figure("mana", max.mana, range::mana);
  v.figure("tower", max.tower, range::positive_points);
  v.figure("sanity", max.sanity, range::positive_points);
}

template <class Visitor, Is<Rules::Field> T>
void visit_figures(Visitor& v, T& field) {
  v.figure("half_width", field.half_width, range::length);
  v.figure("spawn_x", field.spawn_x, range::length);
  v.figure("tower_radius", field.tower_radius, range::length);
}

template <class Visitor, Is<Rules::Wizard> T>
void visit_figures(Visitor& v, T& wizard) {
  v.figure("start_x", wizard.start_x, range::signed_length);
  v.figure("speed", wizard.speed, range::wizard_speed);
  v.figure("jump_speed", wizard.jump_speed, range::wizard_speed);
  v.figure("gravity", wizard.gravity, range::gravity);
  v.figure("radius", wizard.radius, range::length);
  v.figure("cast_height", wizard.cast_height, range::length);
  v.figure("mana_regen_raid", wizard.mana_regen_raid, range::mana_rate);
  v.figure("mana_regen_calm", wizard.mana_regen_calm, range::mana_rate);
}

template <class Visitor, Is<Rules::Works> T>
void visit_figures(Visitor& v, T& work) {
  v.section("brew", [&] {
    v.figure("herbs", work.brew.herbs, range::count);
    v.figure("dust", work.brew.dust, range::count);
    v.figure("potions", work.brew.potions, range::count);
    v.flag("banned", work.banned[Work::brew]);
  });
  v.section("research", [&] {
    v.figure("sanity", work.research.sanity, range::points);
    v.figure("lore", work.research.lore, range::count);
    v.flag("banned", work.banned[Work::research]);
  });
  v.section("rebuild", [&] {
    v.figure("stone", work.rebuild.stone, range::count);
    v.figure("tower", work.rebuild.tower, range::points);
    v.flag("banned", work.banned[Work::rebuild]);
  });
  v.section("wards", [&] {
    v.figure("dust", work.wards.dust, range::count);
    v.figure("ward", work.wards.ward, range::points);
    v.figure("bonus", work.wards.bonus, range::points);
    v.figure("lore_per_bonus", work.wards.lore_per_bonus, range::positive_count);
    v.flag("banned", work.banned[Work::wards]);
  });
  v.section("anchor", [&] {
    v.figure("sanity", work.anchor.sanity, range::points);
    v.figure("mana", work.anchor.mana, range::mana);
    v.flag("banned", work.banned[Work::anchor]);
  });
}

template <class Visitor, Is<Rules::Potion> T>
void visit_figures(Visitor& v, T& potion) {
  v.figure("life", potion.life, range::points);
  v.figure("sanity", potion.sanity, range::points);
  v.figure("nearly_sane", potion.nearly_sane, range::points);
}

template <class Visitor, Is<Rules::Night> T>
void visit_figures(Visitor& v, T& night) {
  v.figure("raid_chance", night.raid_chance, range::chance);
  v.figure("quiet_sanity", night.quiet_sanity, range::points);
  v.figure("quiet_actions", night.quiet_actions, range::count);
}

template <class Visitor, Is<Rules::Gifts> T>
void visit_figures(Visitor& v, T& gifts) {
  v.figure("herbs_min", gifts.herbs_min, range::count);
  v.figure("herbs_max", gifts.herbs_max, range::count);
  v.check(gifts.herbs_min <= gifts.herbs_max, "herbs_min must not be more than herbs_max");
  v.figure("dust_chance", gifts.dust_chance, range::chance);
  v.figure("stone", gifts.stone, range::count);
  v.figure("mana", gifts.mana, range::mana);
}

template <class Visitor, Is<Rules::Raider> T>
void visit_figures(Visitor& v, T& raider) {
  v.figure("hp", raider.hp, range::positive_points);
  v.figure("hp_per_day", raider.hp_per_day, range::points);
  v.figure("damage", raider.damage, range::points);
  v.figure("speed", raider.speed, range::raider_speed);
  v.figure("radius", raider.radius, range::raider_radius);
  v.figure("height", raider.height, range::length);
  v.optional_figure("hover", raider.hover, range::length);
  v.optional_figure("hover_period", raider.hover_period, range::positive_duration);
}

template <class Visitor, Is<Rules::Raid> T>
void visit_figures(Visitor& v, T& raid, const std::vector<Rules::Raider>& raiders) {
  v.figure("sanity_loss", raid.sanity_loss, range::points);
  v.figure("sanity_loss_per_day", raid.sanity_loss_per_day, range::points);
  v.figure("raiders", raid.raiders, range::count);
  v.figure("raiders_per_day", raid.raiders_per_day, range::count);
  v.figure("first_spawn", raid.first_spawn, range::duration);
  v.figure("spawn_gap", raid.spawn_gap, range::duration);
  v.figure("spawn_gap_per_day", raid.spawn_gap_per_day, range::signed_duration);
  v.figure("spawn_gap_min", raid.spawn_gap_min, range::positive_duration);
  v.figure("notice", raid.notice, range::length);
  v.figure("leash", raid.leash, range::length);
  v.figure("patience", raid.patience, range::duration);
  v.figure("reach", raid.reach, range::length);
  v.figure("windup", raid.windup, range::positive_duration);
  v.figure("recovery", raid.recovery, range::duration);

  Weight total;
  v.entries("events", raid.events, [&](auto& event) {
    v.figure("weight", event.weight, range::weight);
    v.figure("extra", event.extra, range::count);
    v.mix("mix", event.mix, raiders);
    total += event.weight;
  });
  v.check(total > Weight{}, "the events' weights are all 0; at least one must be more");
}

template <class Visitor, Is<Rules::Casting> T>
void visit_figures(Visitor& v, T& casting) {
  v.figure("mana", casting.mana, range::mana);
  v.figure("cooldown", casting.cooldown, range::duration);
  v.figure("damage", casting.damage, range::points);
  v.figure("damage_per_lore", casting.damage_per_lore, range::points);
  v.figure("lore", casting.lore, range::count);
  v.flag("banned", casting.banned);
}

template <class Visitor, Is<Rules::Spells> T>
void visit_figures(Visitor& v, T& spells) {
  v.section("ember_bolt", [&] {
    visit_figures(v, spells.casting[Spell::ember_bolt]);
    v.figure("speed", spells.ember_bolt.speed, range::bolt_speed);
    v.figure("radius", spells.ember_bolt.radius, range::length);
    v.figure("lifetime", spells.ember_bolt.lifetime, range::bolt_lifetime);
  });
  v.section("moon_ward", [&] {
    visit_figures(v, spells.casting[Spell::moon_ward]);
    v.figure("range", spells.moon_ward.range, range::length);
    v.figure("knockback", spells.moon_ward.knockback, range::length);
    v.figure("ward", spells.moon_ward.ward, range::points);
  });
  v.section("void_lance", [&] {
    visit_figures(v, spells.casting[Spell::void_lance]);
    v.figure("range", spells.void_lance.range, range::length);
    v.figure("half_width", spells.void_lance.half_width, range::length);
  });
}

template <class Visitor, Is<Rules> T>
void visit_figures(Visitor& v, T& rules) {
  const auto section = [&v](std::string_view key, auto& part) {
    v.section(key, [&] { visit_figures(v, part); });
  };
  section("start", rules.start);
  section("max", rules.max);
  section("field", rules.field);
  section("wizard", rules.wizard);
  v.section("day", [&] { v.figure("actions", rules.day.actions, range::count); });
  section("work", rules.work);
  section("potion", rules.potion);
  section("night", rules.night);
  v.section("dawn", [&] {
    section("after_quiet", rules.dawn.after_quiet);
    section("after_raid", rules.dawn.after_raid);
  });
  // Before the raid, whose mixes name them.
  v.entries("raiders", rules.raiders, [&](auto& raider) { visit_figures(v, raider); });
  v.section("raid", [&] { visit_figures(v, rules.raid, rules.raiders); });
  section("spells", rules.spells);
}

}  // namespace cataclysm::formats
