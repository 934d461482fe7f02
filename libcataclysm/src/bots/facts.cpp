#include "bots/facts.hpp"

#include <algorithm>
#include <array>

#include "bots/field.hpp"

namespace cataclysm::bots {
namespace {

/// The distance to a raider that is not there: farther than any field is wide.
constexpr Length far_away = Length::whole(10'000);

Length wizard_x(const Look& look) {
  return look.seen.wizard().position.x;
}

bool flies(const Look& look, std::size_t row) {
  return look.seen.rules().of(look.seen.raider_kinds()[row]).flies();
}

Number side_of(Length x) {
  return number(x < Length{} ? -1 : 1);
}

template <class Counts>
Number count_raiders(const Look& look, Counts counts) {
  std::size_t count = 0;
  for (std::size_t row = 0; row < look.seen.raider_count(); ++row) {
    count += counts(row) ? 1U : 0U;
  }
  return number(count);
}

Number raiders_in_ring(const Look& look) {
  const Length range = look.seen.rules().spells.moon_ward.range;
  return number(model::crowd.count_between(look.seen.raider_xs(), -range, range));
}

Number raiders_in_line(const Look& look) {
  if (!look.target) {
    return 0;
  }
  const std::span<const Length> xs = look.seen.raider_xs();
  const Length range = look.seen.rules().spells.void_lance.range;
  const Length x = wizard_x(look);
  // One who stands level with the wizard counts as on the right.
  const model::Rows on_its_side = xs[*look.target] < x
                                      ? model::crowd.between(xs, x - range, x - Length::from_raw(1))
                                      : model::crowd.between(xs, x, x + range);
  const bool flying = flies(look, *look.target);
  std::size_t count = 0;
  for (const std::size_t row : on_its_side) {
    count += flies(look, row) == flying ? 1U : 0U;
  }
  return number(count);
}

Number raiders_chasing(const Look& look) {
  return count_raiders(look, [&](std::size_t row) { return look.seen.raider(row).chasing; });
}

Number target_x(const Look& look) {
  return look.target ? number(look.seen.raider_xs()[*look.target]) : 0;
}

Number target_distance(const Look& look) {
  return number(look.target ? abs(look.seen.raider_xs()[*look.target] - wizard_x(look)) : far_away);
}

Number target_hp(const Look& look) {
  return look.target ? number(look.seen.raider(*look.target).hp) : 0;
}

Number threat_side(const Look& look) {
  const std::optional<std::size_t> threat = nearest_raider(look.seen, {});
  return threat ? side_of(look.seen.raider_xs()[*threat]) : 0;
}

Number threat_distance(const Look& look) {
  const std::optional<std::size_t> threat = nearest_raider(look.seen, {});
  return number(threat ? abs(look.seen.raider_xs()[*threat]) : far_away);
}

Number raiders_at_tower(const Look& look) {
  return count_raiders(look, [&](std::size_t row) { return look.seen.raider(row).at_tower; });
}

Number raiders_flying(const Look& look) {
  return count_raiders(look, [&](std::size_t row) { return flies(look, row); });
}

Number raiders_hp(const Look& look) {
  Number total = 0;
  for (const Points hp : look.seen.raider_hps()) {
    total += number(hp);
  }
  return std::min(total, number_limit);
}

Number nearest_distance(const Look& look) {
  const std::optional<std::size_t> row = nearest_raider(look.seen, wizard_x(look));
  return number(row ? abs(look.seen.raider_xs()[*row] - wizard_x(look)) : far_away);
}

Number nearest_side(const Look& look) {
  const std::optional<std::size_t> row = nearest_raider(look.seen, wizard_x(look));
  return row ? side_of(look.seen.raider_xs()[*row] - wizard_x(look)) : 0;
}

Number target_lance_hits(const Look& look) {
  return look.target ? number(lance_hits(look.seen, *look.target)) : 0;
}

template <StrikeTarget Which>
Number strike_in(const Look& look) {
  return number(next_strike(look.seen, Which).value_or(never));
}

template <Spell Which>
Number usable(const Look& look) {
  return number(!look.seen.refusal(ChooseSpell{Which}));
}

template <Phase Which>
Number in_phase(const Look& look) {
  return number(look.seen.phase() == Which);
}

template <Spell Which>
Number ready(const Look& look) {
  return number(!look.seen.cast_refusal(Which));
}

constexpr auto all_facts = std::to_array<Fact>({
    {"day", Type::number, [](const Look& look) { return number(look.seen.day()); },
     "The day's number, from 1"},
    {"actions", Type::number, [](const Look& look) { return number(look.seen.actions()); },
     "Actions left for work"},
    {"daytime", Type::truth, in_phase<Phase::day>, "Whether it is day"},
    {"quiet_night", Type::truth, in_phase<Phase::quiet>, "Whether it is a quiet night"},
    {"raid", Type::truth, in_phase<Phase::raid>, "Whether a raid is on"},
    {"life", Type::number, [](const Look& look) { return number(look.seen.wizard().life); },
     "The wizard's Life"},
    {"mana", Type::number, [](const Look& look) { return number(look.seen.wizard().mana); },
     "The wizard's mana"},
    {"sanity", Type::number, [](const Look& look) { return number(look.seen.wizard().sanity); },
     "The wizard's sanity"},
    {"tower", Type::number, [](const Look& look) { return number(look.seen.tower().integrity); },
     "The tower's integrity"},
    {"ward", Type::number, [](const Look& look) { return number(look.seen.tower().ward); },
     "The ward on the tower"},
    {"max_life", Type::number, [](const Look& look) { return number(look.seen.max().life); },
     "Life when full"},
    {"max_mana", Type::number, [](const Look& look) { return number(look.seen.max().mana); },
     "Mana when full"},
    {"max_sanity", Type::number, [](const Look& look) { return number(look.seen.max().sanity); },
     "Sanity when full"},
    {"max_tower", Type::number, [](const Look& look) { return number(look.seen.max().tower); },
     "The tower when whole"},
    {"raid_sanity_loss", Type::number,
     [](const Look& look) { return number(look.seen.raid_sanity_loss()); },
     "The sanity that a raid tonight would take"},
    {"herbs", Type::number, [](const Look& look) { return number(look.seen.stock().herbs); },
     "Herbs in stock"},
    {"dust", Type::number, [](const Look& look) { return number(look.seen.stock().dust); },
     "Dust in stock"},
    {"stone", Type::number, [](const Look& look) { return number(look.seen.stock().stone); },
     "Stone in stock"},
    {"lore", Type::number, [](const Look& look) { return number(look.seen.stock().lore); },
     "Lore researched"},
    {"potions", Type::number, [](const Look& look) { return number(look.seen.stock().potions); },
     "Potions in stock"},
    {"x", Type::number, [](const Look& look) { return number(wizard_x(look)); },
     "Where the wizard is; the tower is at 0"},
    {"height", Type::number, [](const Look& look) { return number(look.seen.wizard().position.y); },
     "How far the wizard's feet are above the ground"},
    {"on_ground", Type::truth,
     [](const Look& look) { return number(look.seen.wizard().on_ground()); },
     "Whether the wizard stands on the ground"},
    {"reaction_delay", Type::number,
     [](const Look& look) { return number(look.seen.skill().reaction_delay); },
     "Seconds from a look in a raid to acting on it, at the bot's skill"},
    {"ember_bolt_ready", Type::truth, ready<Spell::ember_bolt>, "Whether Ember Bolt can be cast"},
    {"moon_ward_ready", Type::truth, ready<Spell::moon_ward>, "Whether Moon Ward can be cast"},
    {"void_lance_ready", Type::truth, ready<Spell::void_lance>, "Whether Void Lance can be cast"},
    {"ember_bolt_usable", Type::truth, usable<Spell::ember_bolt>,
     "Whether Ember Bolt is neither locked nor banned"},
    {"moon_ward_usable", Type::truth, usable<Spell::moon_ward>,
     "Whether Moon Ward is neither locked nor banned"},
    {"void_lance_usable", Type::truth, usable<Spell::void_lance>,
     "Whether Void Lance is neither locked nor banned"},
    {"banished", Type::number, [](const Look& look) { return number(look.seen.banished()); },
     "Raiders banished in this run"},
    {"raiders", Type::number, [](const Look& look) { return number(look.seen.raider_count()); },
     "Raiders on the field"},
    {"raiders_waiting", Type::number,
     [](const Look& look) { return number(look.seen.raiders_waiting()); }, "Raiders yet to enter"},
    {"raiders_chasing", Type::number, raiders_chasing, "Raiders that chase the wizard"},
    {"raiders_in_ring", Type::number, raiders_in_ring, "Raiders within Moon Ward's range"},
    {"raiders_in_line", Type::number, raiders_in_line,
     "Raiders in Void Lance's range on the target's side, flying or walking as it is"},
    {"raiders_at_tower", Type::number, raiders_at_tower, "Raiders near enough to strike the tower"},
    {"raiders_flying", Type::number, raiders_flying, "Raiders on the field that hover"},
    {"raiders_hp", Type::number, raiders_hp, "The hit points of all raiders on the field"},
    {"lance_hits", Type::number, target_lance_hits,
     "Raiders that Void Lance would hit if cast at the target now"},
    {"tower_strike_in", Type::number, strike_in<StrikeTarget::tower>,
     "Seconds until a blow wound up against the tower lands, or 10000 if there is none"},
    {"wizard_strike_in", Type::number, strike_in<StrikeTarget::wizard>,
     "Seconds until a blow wound up against the wizard lands, or 10000 if there is none"},
    {"nearest_side", Type::number, nearest_side,
     "The side of the wizard that the nearest raider is on: -1, 1, or 0 if there is none"},
    {"nearest_distance", Type::number, nearest_distance,
     "From the wizard to the nearest raider on x, or 10000 if there is none"},
    {"target_x", Type::number, target_x, "Where the target is, or 0 if there is none"},
    {"target_distance", Type::number, target_distance,
     "From the wizard to the target on x, or 10000 if there is none"},
    {"target_hp", Type::number, target_hp, "The target's hit points, or 0 if there is none"},
    {"target_flies", Type::truth,
     [](const Look& look) { return number(look.target && flies(look, *look.target)); },
     "Whether the target hovers"},
    {"threat_side", Type::number, threat_side,
     "The side of the raider nearest the tower: -1, 1, or 0 if there is none"},
    {"threat_distance", Type::number, threat_distance,
     "From the tower to the raider nearest it, or 10000 if there is none"},
});

}  // namespace

std::span<const Fact> common_facts() {
  return all_facts;
}

}  // namespace cataclysm::bots
