#include "campaign/probes.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "campaign/gauges.hpp"
#include "campaign/rig.hpp"

namespace cataclysm::support {
namespace {

/// One effect's occasion, in a fight's first tick or at the dawn after it: a victim stands at the
/// tower's foot, with a row of bystanders behind it.
class Scene {
 public:
  static constexpr int bystanders = 40;
  static constexpr double gap = 0.25;
  static constexpr double victim_x = 3;

  Scene(Rig& rig, Trigger trigger, Seed seed) : siege_(set_up(rig, trigger).at_dusk(seed)) {
    if (trigger == Trigger::dawn) {
      siege_.until(Phase::dawn);
      return;
    }
    const double hp = trigger == Trigger::banish ? 1 : 0;
    siege_.fight().raiders({.kind = "walker", .x = victim_x, .hp = hp, .marked = true});
    siege_.raiders({"dummy", victim_x + gap, bystanders, gap});
    if (trigger == Trigger::struck) {
      siege_.edit([](State& state) { state.raiders.windup[0] = one_tick; });
    }
    siege_.must(ChooseSpell{Spell::moon_ward}).tick(1, {.cast = trigger == Trigger::spell_hit});
  }

  /// Of the hit, the spell or the strike.
  static double damage_of(Trigger trigger) {
    if (trigger == Trigger::spell_hit) {
      return 34;
    }
    return trigger == Trigger::critical_hit ? 40 : 20;
  }

  double measure(const Effect& effect) {
    if (acts_on_raiders(effect.kind)) {
      return measure_on_raiders(effect);
    }
    switch (effect.kind) {
      case EffectKind::haste:
      case EffectKind::empower:
      case EffectKind::stun:
        return measure_on_sentry(effect);
      case EffectKind::ward:
        return siege_.ward();
      case EffectKind::mana:
        return siege_.mana();
      case EffectKind::heal:
        return siege_.life();
      case EffectKind::repair:
        return siege_.tower();
      case EffectKind::shards:
        return siege_.shards();
      default:
        return hp_of_the_young();
    }
  }

 private:
  static Rig& set_up(Rig& rig, Trigger trigger) {
    Rules& rules = rig.rules();
    rules.start.life = rules.start.tower = Points::whole(500);
    rules.max.mana = Mana::whole(1000);
    rules.spells.moon_ward.range = exactly<Length>(victim_x);
    rules.raid.recovery = Duration::whole(3600);
    rig.post().critical = Amount::whole(trigger == Trigger::critical_hit ? 100 : 0);
    return rig;
  }

  double measure_on_raiders(const Effect& effect) {
    if (effect.kind == EffectKind::knockback) {
      return siege_.raider_x();
    }
    if (effect.kind == EffectKind::poison || effect.kind == EffectKind::slow) {
      // Nothing sets the effect off again while it runs its course.
      siege_.edit([](State& state) {
        state.campaign.of(home).sentry->stunned = Duration::whole(3600);
        state.raiders.x[0] = Length::whole(30);
        state.raiders.windup[0] = {};
      });
      siege_.tick(effect.duration.raw() + second);
      return effect.kind == EffectKind::slow ? siege_.raider_x() : siege_.wounds();
    }
    double wounds = 0;
    for (std::size_t row = 0; row < siege_.state().raiders.size(); ++row) {
      wounds += siege_.wounds(row);
    }
    return wounds;
  }

  double measure_on_sentry(const Effect& effect) {
    const std::vector<int> times = siege_.forget().shot_times(effect.duration.raw() + 3 * second);
    if (effect.kind == EffectKind::empower) {
      return siege_.hits().at(0);
    }
    if (effect.kind == EffectKind::stun) {
      return static_cast<double>(times.at(0)) / second;
    }
    return static_cast<double>(second) / (times.at(1) - times.at(0));
  }

  double hp_of_the_young() const {
    double hp = 0;
    for (const RaiderEntered& young : siege_.all<RaiderEntered>()) {
      hp += to_double(young.hp);
    }
    return hp;
  }

  Siege siege_;
};

/// What the figures of `effect` make of a scene's measure.
double foretell(const Effect& effect, Trigger trigger, double without) {
  const double strength =
      to_double(effect.amount) + Scene::damage_of(trigger) * to_double(effect.share) / 100;
  const double part = to_double(effect.percent) / 100;
  const double distance = to_double(effect.distance);
  const double duration = to_double(effect.duration);
  const bool spares_victim = trigger != Trigger::fire && trigger != Trigger::struck;
  switch (effect.kind) {
    case EffectKind::poison:
      return without + strength * duration;
    case EffectKind::splash:
      return without + strength * (std::floor(distance / Scene::gap) + (spares_victim ? 0 : 1));
    case EffectKind::lightning:
      return without + strength * effect.count;
    case EffectKind::slow:
      return without + part * duration;
    case EffectKind::knockback:
      return without + distance;
    case EffectKind::haste:
    case EffectKind::empower:
      return without * (1 + part);
    case EffectKind::split:
      return without + effect.count * part * 10000;
    case EffectKind::stun:
      return without + duration;
    default:
      return without + strength;
  }
}

/// Takes a power apart, so that no clause blurs the measure of another.
class Prober {
 public:
  Prober(const Power& power, Route route)
      : power_(power), route_(route), family_(power.family.value_or(Family::arrow)) {}

  std::vector<Finding> run() {
    for (const Gauge& gauge : all_gauges()) {
      if (power_.modifiers[gauge.stat] != Amount{}) {
        probe_stat(gauge);
      }
    }
    for (const Trigger trigger : all_of<Trigger>()) {
      for (const Effect& effect : power_.effects[trigger]) {
        probe_effect(trigger, effect);
      }
    }
    if (power_.hides_forecast) {
      findings_.push_back(
          {"hides_forecast", waves_foretold({}), waves_foretold({.hides_forecast = true}), 0});
    }
    return findings_;
  }

 private:
  double reading(const Gauge& gauge, const Power& power, Family family) const {
    Rig rig(route_, power, family);
    return gauge.measure(rig);
  }

  void probe_stat(const Gauge& gauge) {
    Power clause{.family = power_.family};
    clause.modifiers[gauge.stat] = power_.modifiers[gauge.stat];
    const double amount = to_double(clause.modifiers[gauge.stat]);
    const double without = reading(gauge, {}, family_);
    const bool adds = gauge.law == Gauge::Law::adds;
    const double expected = adds ? without + amount : without * (1 + amount / 100);
    const std::string name(key_of(gauge.stat));
    findings_.push_back({name, without, reading(gauge, clause, family_), expected,
                         gauge.tolerance * (adds ? 1 : expected)});
    if (power_.family && is_sentry_stat(gauge.stat)) {
      const Family other = family_ == Family::arrow ? Family::cannon : Family::arrow;
      findings_.push_back(
          {name + " of another family", without, reading(gauge, clause, other), without});
    }
  }

  double reading(Trigger trigger, const Effect& effect, bool with, Seed seed = Seed{1}) const {
    Power clause{.family = power_.family};
    if (with) {
      clause.effects[trigger].push_back(effect);
    }
    Rig rig(route_, clause, family_);
    return Scene(rig, trigger, seed).measure(effect);
  }

  void probe_effect(Trigger trigger, const Effect& effect) {
    Effect certain = effect;
    certain.chance = Chance::whole(1);
    const std::string name = std::string(key_of(trigger)).append(".").append(key_of(effect.kind));
    const double without = reading(trigger, certain, false);
    const double expected = foretell(effect, trigger, without);
    // Slowing wears off on a beat of a tenth of a second.
    const double tolerance = effect.kind == EffectKind::slow ? 0.1 : 0.025;
    findings_.push_back({name, without, reading(trigger, certain, true), expected, tolerance});
    if (effect.chance < certain.chance) {
      constexpr std::uint32_t seeds = 100;
      double times = 0;
      for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
        times += reading(trigger, effect, true, Seed{seed}) == without ? 0 : 1;
      }
      findings_.push_back({name + ".chance", 0, times / seeds, to_double(effect.chance), 0.15});
    }
  }

  double waves_foretold(const Power& power) const {
    return size_of(Rig(route_, power, family_).at_dusk().view().forecast());
  }

  const Power& power_;
  Route route_;
  Family family_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> probe(const Power& power, Route route) {
  return Prober(power, route).run();
}

std::set<std::string> check_in_play(const Power& power, Route route) {
  std::set<std::string> felt;
  for (const Finding& finding : probe(power, route)) {
    EXPECT_NEAR(finding.with, finding.expected, finding.tolerance + 1e-9)
        << finding.clause << ", which is " << finding.without << " without the piece";
    if (std::abs(finding.with - finding.without) > finding.tolerance) {
      felt.insert(finding.clause);
    }
  }
  return felt;
}

}  // namespace cataclysm::support
