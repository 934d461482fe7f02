#include "campaign/gauges.hpp"

#include <algorithm>
#include <array>

namespace cataclysm::support {
namespace {

constexpr double home_x = 4;

Siege played(Siege siege, int ticks, const Controls& controls = {}) {
  siege.tick(ticks, controls);
  return siege;
}

Siege after_moon_ward(Siege siege) {
  return played(siege.must(ChooseSpell{Spell::moon_ward}), 1, cast_at(0, 0));
}

// What is measured for each stat.

double first_hit(Rig& rig) {
  return played(rig.against({"dummy", 6}), 1).hits().at(0);
}

double shots_a_second(Rig& rig) {
  const std::vector<int> times = rig.against({"dummy", 6}).shot_times(10 * second);
  return static_cast<double>(second) / (times.at(1) - times.at(0));
}

double farthest_shot(Rig& rig) {
  const Siege siege = played(rig.against({"walker", 32}), 30 * second);
  return to_double(siege.all<SentryFired>().at(0).to.x) - home_x;
}

double percent_doubled(Rig& rig) {
  rig.post().critical = Amount::whole(30);
  rig.post().damage = Points::whole(1);
  rig.post().fire_rate = Amount::whole(second);
  const std::vector<double> hits = played(rig.against({"dummy", 6}), 20 * second).hits();
  return 100 * static_cast<double>(std::count(hits.begin(), hits.end(), 2.0)) / size_of(hits);
}

double raiders_pierced(Rig& rig) {
  rig.baseline().modifiers[Stat::pierce] += Amount::whole(3);
  return size_of(played(rig.against({"dummy", 6, 20, 0.1}), 1).hits());
}

double splash_radius(Rig& rig) {
  constexpr double gap = 0.05;
  rig.baseline().effects[Trigger::hit].push_back(
      {.kind = EffectKind::splash, .amount = Points::whole(1), .distance = Length::whole(2)});
  return gap * size_of(played(rig.against({"dummy", 6, 120, gap}), 1).hits(Manner::splash));
}

double lightning_leaps(Rig& rig) {
  rig.baseline().effects[Trigger::hit].push_back(
      {.kind = EffectKind::lightning, .distance = Length::whole(2), .count = 3});
  return size_of(played(rig.against({"dummy", 6, 20, 1}), 1).hits(Manner::lightning));
}

double hit_after_a_second(Rig& rig) {
  return played(rig.against({"dummy", 6}), second + 1).hits().at(1);
}

double hit_with_one_kin(Rig& rig) {
  return played(rig.at_dusk().play("twin", PlinthId{0}).fight().raider("dummy", 6), 1).hits().at(0);
}

double damage_from_a_boon(Rig& rig) {
  return played(rig.against({"dummy", 6}).boon("might"), 1).hits().at(0) - first_hit(rig);
}

double experience_from_a_hit(Rig& rig) {
  return to_double(played(rig.against({"dummy", 6}), 1).sentry().experience);
}

double spell_hit(Rig& rig) {
  return after_moon_ward(rig.against({"dummy", -7})).wounds();
}

double mana_spent(Rig& rig) {
  return 100 - after_moon_ward(rig.at_dusk().fight()).mana();
}

double mana_a_second(Rig& rig) {
  rig.rules().start.mana = {};
  return played(rig.at_dusk().fight(), second).mana();
}

double ground_run(Rig& rig) {
  const Siege siege = rig.at_dusk().fight();
  return played(siege, second, {.move = Move::right}).x() - siege.x();
}

Siege fully_restored(Rig& rig) {
  for (const EffectKind kind : {EffectKind::heal, EffectKind::repair}) {
    rig.baseline().effects[Trigger::wave].push_back({.kind = kind, .amount = Points::whole(9999)});
  }
  rig.rules().start.life = rig.rules().start.tower = Points::whole(500);
  return rig.at_dusk().fight();
}

double full_life(Rig& rig) {
  return fully_restored(rig).life();
}

double full_tower(Rig& rig) {
  return fully_restored(rig).tower();
}

double percent_sheltered(Rig& rig) {
  rig.rules().start.ward = Points::whole(100);
  named(rig.rules().raiders, "villager").damage = Points::whole(100);
  const Siege siege = rig.against({"villager", -20});
  return 100 - (siege.life() - played(siege, second).life());
}

double ward_raised(Rig& rig) {
  return after_moon_ward(rig.at_dusk().fight()).ward();
}

double ward_at_dawn(Rig& rig) {
  rig.rules().start.ward = Points::whole(100);
  return rig.at_dusk().until(Phase::dawn).ward();
}

double cards_played_in_a_lull(Rig& rig) {
  Siege siege = rig.at_dusk().until(Phase::lull);
  int plays = 0;
  while (!siege.apply(PlayCard{siege.deal("halo"), PlinthId{0}})) {
    ++plays;
  }
  return plays;
}

double cards_drawn_in_a_lull(Rig& rig) {
  return rig.at_dusk().forget().until(Phase::lull).count<CardDrawn>();
}

double works_in_a_day(Rig& rig) {
  Siege siege = rig.at_dusk().until(Phase::day);
  int works = 0;
  while (!siege.apply(DoWork{Work::anchor})) {
    ++works;
  }
  return works;
}

double shards_at_dawn(Rig& rig) {
  return rig.at_dusk().until(Phase::dawn).shards();
}

double shards_for_a_removal(Rig& rig) {
  Siege siege = rig.at_dusk().until(Phase::shop);
  const double before = siege.shards();
  return before - siege.must(RemoveCard{}).shards();
}

double raider_hp(Rig& rig) {
  return played(rig.at_dusk().must(Proceed{}), 1).raider_hp();
}

double ground_walked(Rig& rig) {
  return 30 - played(rig.against({"walker", 30}), second).raider_x();
}

double tower_lost(Rig& rig) {
  const Siege siege = rig.against({"walker", -3});
  return siege.tower() - played(siege, second).tower();
}

double damage_stopped(Rig& rig) {
  rig.post().damage = Points::whole(1000);
  return 1000 - first_hit(rig);
}

double percent_regained(Rig& rig) {
  return (played(rig.against({.x = 30, .hp = 1}), second).raider_hp() - 1) / 100;
}

double hits_blocked(Rig& rig) {
  const Siege siege = played(rig.against({"dummy", 6}), 30 * second);
  return siege.count<SentryFired>() - size_of(siege.hits());
}

constexpr auto multiplies = Gauge::Law::multiplies;
constexpr auto additive = Gauge::Law::adds;

constexpr auto gauges = std::to_array<Gauge>({
    {Stat::damage, first_hit, multiplies},
    {Stat::fire_rate, shots_a_second, multiplies, 0.015},
    {Stat::range, farthest_shot, multiplies, 0.012},
    {Stat::critical, percent_doubled, additive, 3},
    {Stat::pierce, raiders_pierced, additive},
    {Stat::area, splash_radius, multiplies, 0.04},
    {Stat::chains, lightning_leaps, additive},
    {Stat::patience, hit_after_a_second, multiplies},
    {Stat::kinship, hit_with_one_kin, multiplies},
    {Stat::levels, damage_from_a_boon, multiplies},
    {Stat::experience, experience_from_a_hit, multiplies},
    {Stat::spell_damage, spell_hit, multiplies},
    {Stat::spell_cost, mana_spent, multiplies},
    {Stat::mana_regen, mana_a_second, multiplies},
    {Stat::run_speed, ground_run, multiplies},
    {Stat::max_life, full_life, additive},
    {Stat::max_tower, full_tower, additive},
    {Stat::shelter, percent_sheltered, additive},
    {Stat::ward_gain, ward_raised, multiplies},
    {Stat::ward_kept, ward_at_dawn, additive},
    {Stat::plays, cards_played_in_a_lull, additive},
    {Stat::draws, cards_drawn_in_a_lull, additive},
    {Stat::actions, works_in_a_day, additive},
    {Stat::shards, shards_at_dawn, multiplies},
    {Stat::prices, shards_for_a_removal, multiplies, 0.01},
    {Stat::raider_hp, raider_hp, multiplies},
    {Stat::raider_speed, ground_walked, multiplies},
    {Stat::raider_damage, tower_lost, multiplies},
    {Stat::armour, damage_stopped, additive},
    {Stat::regeneration, percent_regained, additive},
    {Stat::shield, hits_blocked, additive},
});
static_assert(gauges.size() == count_of<Stat>);

}  // namespace

std::span<const Gauge> all_gauges() {
  return gauges;
}

}  // namespace cataclysm::support
