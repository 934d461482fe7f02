#include <algorithm>
#include <cstdint>
#include <utility>

#include "cataclysm/inspect.hpp"

#include "core/arithmetic.hpp"
#include "game/audit.hpp"
#include "game/phases.hpp"
#include "model/bodies.hpp"
#include "model/bonuses.hpp"
#include "model/limits.hpp"
#include "siege/figures.hpp"

namespace cataclysm {
namespace {

constexpr std::int64_t max_tick = 2 * model::max_stored_tick;

/// Whether height and speed together are no more than a jump gives. Rounding can add `pull` to
/// this measure of energy in each tick of flight, which so far comes to `jump - rise`.
bool is_within_a_jump(const Wizard& wizard, Speed jump, Speed pull) {
  const std::int64_t rise = wizard.rise.raw();
  const std::int64_t launch = jump.raw();
  const std::int64_t energy = std::int64_t{2} * pull.raw() * wizard.position.y.raw() + rise * rise;
  return energy <= launch * launch + (launch - rise);
}

/// Checks what all modes share.
class SharedAudit : public game::Audit {
 public:
  SharedAudit(const Rules& rules, const State& state, const Bonuses& bonuses)
      : Audit(rules, state), bonuses_(bonuses), max_(model::max_of(rules, bonuses)) {}

  std::vector<std::string> run() {
    check_progress();
    check_wizard();
    check_holdings();
    check_raid();
    check_magic();
    each_of("raiders", std::min(state().raiders.size(), Raiders::capacity),
            [this](std::size_t row) { check_raider(row); });
    each_of("hexes", state().hexes.size(),
            [this](std::size_t index) { check_hex(state().hexes[index]); });
    return take();
  }

 private:
  void check_progress() {
    within<std::int64_t>("tick", state().tick, 0, max_tick);
    within("day", state().day, 1, raw_limit);
    within("banished", state().banished, 0, raw_limit);
    within("actions", state().actions, 0, most_actions());
    const bool won = rules().campaign && is_win(state().outcome);
    const bool fell_inside = rules().is_ascent() && state().ascent.climber.hp == 0;
    const Outcome defeat = fell_inside ? Outcome::life : game::defeat_in(state());
    require(defeat == (won ? Outcome::none : state().outcome),
            "outcome must name the first of tower, life and sanity that is 0");
    require((state().phase == Phase::over) == (state().outcome != Outcome::none),
            "phase must be over when there is an outcome, and only then");
    if (rules().campaign) {
      require(rules().campaign->climb || !is_inside_tower(state().phase),
              "phase must be one of Campaign's");
    } else if (!rules().ascent) {
      require(state().phase <= Phase::over, "phase must be one of Classic's");
    }
  }

  std::int32_t most_actions() const {
    if (state().phase == Phase::day || (rules().campaign && is_inside_tower(state().phase))) {
      return model::day_actions(rules(), bonuses_);
    }
    return state().phase == Phase::quiet ? rules().night.quiet_actions : 0;
  }

  void check_wizard() {
    const Wizard& wizard = state().wizard;
    const Length edge = rules().field.half_width;
    const Speed jump = rules().wizard.jump_speed;
    const Speed pull = each_tick(rules().wizard.gravity);
    const std::int64_t apex =
        divide_rounded(std::int64_t{jump.raw()} * jump.raw(), std::int64_t{2} * pull.raw());
    // Each tick of the climb can round upward by half a step.
    const std::int64_t rounding = jump.raw() / pull.raw() + 1;
    within("wizard.x", wizard.position.x, -edge, edge);
    if (within("wizard.y", wizard.position.y, {}, Length::from_raw(saturate(apex + rounding))) &&
        within("wizard.rise", wizard.rise, -jump - pull, jump)) {
      require(is_within_a_jump(wizard, jump, pull),
              "wizard.rise must be no faster than a jump is at wizard.y");
    }
    within("wizard.life", wizard.life, {}, max_.life);
    within("wizard.mana", wizard.mana, {}, max_.mana);
    within("wizard.sanity", wizard.sanity, {}, max_.sanity);
  }

  void check_holdings() {
    within("tower.integrity", state().tower.integrity, {}, max_.tower);
    within("tower.ward", state().tower.ward, {}, Points::from_raw(raw_limit));
    within("stock.herbs", state().stock.herbs, 0, raw_limit);
    within("stock.dust", state().stock.dust, 0, raw_limit);
    within("stock.stone", state().stock.stone, 0, raw_limit);
    within("stock.lore", state().stock.lore, 0, raw_limit);
    within("stock.potions", state().stock.potions, 0, raw_limit);
  }

  void check_raid() {
    const Raid& raid = state().raid;
    known("raid.kind", raid.kind);
    within("raid.entered", raid.entered, 0, raw_limit);
    within("raid.waiting", raid.waiting, 0, raw_limit - std::clamp(raid.entered, 0, raw_limit));
    within("raid.next_entry", raid.next_entry, {}, Duration::from_raw(raw_limit));
    within<std::size_t>("raiders.count", state().raiders.size(), 0, Raiders::capacity);
    const Phase phase = state().phase;
    if (phase != Phase::raid && phase != Phase::lull && phase != Phase::over) {
      require(state().raiders.empty() && raid.waiting == 0 && state().magic.bolts.empty() &&
                  state().hexes.empty(),
              "there must be no raiders or bolts outside a raid");
    }
  }

  void check_magic() {
    for (const Spell spell : all_of<Spell>()) {
      within("a cooldown", state().magic.cooldowns[spell], {},
             rules().spells.casting[spell].cooldown);
    }
    const auto& bolts = state().magic.bolts;
    each_of("magic.bolts", bolts.size(), [&](std::size_t index) { check_bolt(bolts[index]); });
  }

  void check_bolt(const Bolt& bolt) {
    const Rules::Spells::EmberBolt& ember = rules().spells.ember_bolt;
    if (!within("lifetime", bolt.lifetime, one_tick, ember.lifetime)) {
      return;
    }
    const Length limit = model::world_edge - each_tick(ember.speed) * bolt.lifetime.raw();
    within("x", bolt.position.x, -limit, limit);
    within("y", bolt.position.y, {}, limit);
    within("direction.x", bolt.direction.x, Ratio::whole(-1), Ratio::whole(1));
    within("direction.y", bolt.direction.y, Ratio::whole(-1), Ratio::whole(1));
  }

  Length farthest_raider() const {
    const Rules::Spells::MoonWard& ring = rules().spells.moon_ward;
    return std::max({rules().field.spawn_x, rules().field.half_width, ring.range + ring.knockback});
  }

  void check_raider(std::size_t row) {
    const Raiders& raiders = state().raiders;
    if (!known("kind", raiders.kind[row])) {
      return;
    }
    const Rules::Raider& kind = rules().of(raiders.kind[row]);
    const RaiderId earlier = row == 0 ? RaiderId{} : raiders.id[row - 1];
    require(earlier < raiders.id[row] && raiders.id[row] <= state().last_raider,
            "id must rise from each raider to the next, up to last_raider");
    within<std::int64_t>("entered_at", raiders.entered_at[row], 0, state().tick);
    within("x", raiders.x[row], -farthest_raider(), farthest_raider());
    within("hp", raiders.hp[row], Points::from_raw(1), model::max_hp_of(rules(), state(), row));
    within("windup", raiders.windup[row], {}, rules().raid.windup);
    within("recovery", raiders.recovery[row], {},
           std::max(rules().raid.recovery, kind.hex ? kind.hex->recovery : Duration{}));
    within("chased", raiders.chased[row], {}, rules().raid.patience);
    within("pace", raiders.pace[row], -kind.speed, model::max_raider_speed - kind.speed);
    require(rules().campaign || !raiders.trait[row], "trait is only for Campaign");
  }

  void check_hex(const Hex& hex) {
    if (known("kind", hex.kind)) {
      require(rules().of(hex.kind).hex.has_value(), "kind must be one that hexes");
    }
    within("x", hex.x, -farthest_raider(), farthest_raider());
    not_negative("damage", hex.damage);
  }

  Bonuses bonuses_;
  Rules::Max max_;
};

/// The campaign and the climber in `state` are sound.
Bonuses bonuses_of(const Rules& rules, State state) {
  siege::derive_figures(rules, state);
  return state.bonuses;
}

}  // namespace

std::vector<std::string> broken_invariants(const Rules& rules, const State& state) {
  std::vector<std::string> broken;
  if (rules.campaign) {
    broken = game::broken_campaign_invariants(rules, state);
  }
  if (broken.empty() && rules.ascent) {
    broken = game::broken_ascent_invariants(rules, state);
  }
  if (broken.empty()) {
    broken = SharedAudit(rules, state, rules.campaign ? bonuses_of(rules, state) : Bonuses{}).run();
  }
  return broken;
}

}  // namespace cataclysm
