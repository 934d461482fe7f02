#include "ascent/fights.hpp"

#include <algorithm>
#include <utility>

#include "cataclysm/ascent_figures.hpp"

#include "ascent/chance.hpp"
#include "ascent/climber.hpp"
#include "ascent/monsters.hpp"
#include "ascent/pack.hpp"
#include "model/refuse.hpp"

namespace cataclysm::ascent {
namespace {

bool is_within(Point a, Point b, Length reach) {
  const std::int64_t across = (a.x - b.x).raw();
  const std::int64_t along = (a.y - b.y).raw();
  return across * across + along * along <= std::int64_t{reach.raw()} * reach.raw();
}

/// One that lay in wait, or has spotted the climber, or was met before, is on its guard.
bool was_seen_first(const Monster& monster) {
  return is_in_sight(monster) && monster.activity != Activity::chasing && !monster.met;
}

/// One exchange of a fight.
class Round {
 public:
  explicit Round(const model::World& world)
      : world_(world),
        rules_(*world.rules.ascent),
        ascent_(world.state.ascent),
        place_(place_of_foe(ascent_)),
        foe_(vitals_of(rules_, monster().kind, monster().level)),
        random_(stream_for_round(world.state)) {}

  /// Both sides take a turn, unless the first ends the fight.
  template <class ClimbersTurn>
  void play(ClimbersTurn climbers_turn) {
    const bool climber_leads = climber_goes_first();
    if (!climber_leads) {
      foes_turn();
    }
    if (ascent_.climber.hp > 0) {
      climbers_turn();
    }
    if (climber_leads && ascent_.fight.is_on()) {
      foes_turn();
    }
  }

  void hit_foe(Attack attack) {
    const std::int32_t damage = strike(Fighter::climber, attack, climber());
    monster().wounds = std::min(monster().wounds + damage, foe_.hp);
    if (monster().wounds == foe_.hp) {
      slay();
    }
  }

  void try_to_flee() {
    const bool escaped = random_.happens(times(climber().luck, rules_.fights.flee));
    world_.emit([&] { return FlightTried{monster().kind, escaped}; });
    if (escaped) {
      monster().dazed = rules_.fights.daze;
      end_fight();
    }
  }

 private:
  Monster& monster() const { return ascent_.floor.monsters[place_]; }
  Vitals climber() const { return vitals_of(rules_, ascent_.climber); }

  bool climber_goes_first() {
    const Vitals own = climber();
    return own.speed >= foe_.speed ? !random_.happens(foe_.luck) : random_.happens(own.luck);
  }

  void foes_turn() {
    const Amount punches = times(Amount::whole(foe_.body), rules_.fights.punch_bias);
    const Amount either = punches + Amount::whole(foe_.mind);
    const bool casts = random_.between(0, either.raw() - 1) >= punches.raw();
    const std::int32_t damage =
        strike(Fighter::monster, casts ? Attack::spell : Attack::punch, foe_);
    ascent_.climber.hp = std::max(ascent_.climber.hp - damage, 0);
  }

  /// Returns the damage.
  std::int32_t strike(Fighter by, Attack attack, const Vitals& attacker) {
    const bool fails = attack == Attack::spell && random_.happens(spell_failure(attacker.mind));
    const bool critical = !fails && random_.happens(attacker.luck);
    const std::int32_t plain = fails ? 0 : damage_of(attack, attacker);
    const std::int32_t damage = critical ? plain * rules_.fights.critical : plain;
    world_.emit([&] { return BlowStruck{by, monster().kind, attack, damage, critical}; });
    return damage;
  }

  void slay() {
    const Monster slain = monster();
    const std::int32_t xp = xp_for_slaying(rules_, slain.kind, slain.level);
    ascent_.floor.monsters.erase(place_);
    ascent_.slain = saturating_sum(ascent_.slain, 1);
    end_fight();
    world_.emit([&] { return MonsterSlain{slain.id, slain.kind, xp}; });
    gain_xp(world_, xp);
  }

  void end_fight() {
    ascent_.fight = {};
    ascent_.climber.boost = {};
  }

  const model::World& world_;
  const AscentRules& rules_;
  Ascent& ascent_;
  std::size_t place_;
  Vitals foe_;
  RandomStream random_;
};

/// Whatever the climber does first spends the opening.
bool take_opening(const model::World& world) {
  return std::exchange(world.state.ascent.fight.opening, false);
}

}  // namespace

std::size_t place_of_foe(const Ascent& ascent) {
  const auto& monsters = ascent.floor.monsters;
  const auto is_foe = [&ascent](const Monster& monster) { return monster.id == ascent.fight.foe; };
  return static_cast<std::size_t>(std::find_if(monsters.begin(), monsters.end(), is_foe) -
                                  monsters.begin());
}

void meet_monsters(const model::World& world) {
  const AscentRules& rules = *world.rules.ascent;
  Ascent& ascent = world.state.ascent;
  for (Monster& monster : ascent.floor.monsters) {
    if (can_be_met(monster) &&
        is_within(monster.walker.position, ascent.climber.walker.position, rules.moving.reach)) {
      ascent.fight = {monster.id, rules.fights.opening_cast && was_seen_first(monster)};
      ascent.floor.fights = saturating_sum(ascent.floor.fights, 1);
      monster.met = true;
      unmask(world, monster);
      world.emit([&] { return FightBegan{monster.id, monster.kind, ascent.fight.opening}; });
      return;
    }
  }
}

std::optional<Refusal> refusal_of(const Rules& /*rules*/, const State& state, Hit /*order*/) {
  return model::refuse_if(state.phase != Phase::fight, Refusal::outside_fight);
}

std::optional<Refusal> refusal_of(const Rules& /*rules*/, const State& state, Flee /*order*/) {
  return model::refuse_if(state.phase != Phase::fight, Refusal::outside_fight);
}

void carry_out(const model::World& world, Hit order) {
  Round round(world);
  if (take_opening(world) && order.attack == Attack::spell) {
    round.hit_foe(order.attack);
  } else {
    round.play([&] { round.hit_foe(order.attack); });
  }
}

void carry_out(const model::World& world, Flee /*order*/) {
  take_opening(world);
  Round round(world);
  round.play([&] { round.try_to_flee(); });
}

void carry_out(const model::World& world, UseItem order) {
  if (!world.state.ascent.fight.is_on()) {
    use(world, order.item);
    return;
  }
  take_opening(world);
  Round(world).play([&] { use(world, order.item); });
}

}  // namespace cataclysm::ascent
