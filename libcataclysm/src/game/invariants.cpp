#include <algorithm>
#include <cstdint>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/inspect.hpp"

#include "core/arithmetic.hpp"
#include "game/phases.hpp"
#include "model/bodies.hpp"
#include "model/limits.hpp"
#include "model/state_fields.hpp"

namespace cataclysm {
namespace {

/// Three thousand years of play.
constexpr std::int64_t max_tick = 10'000'000'000'000;

/// Checks enough that no state that passes can make a tick overflow or read out of bounds.
class Audit {
 public:
  Audit(const Rules& rules, const State& state) : rules_(rules), state_(state) {}

  std::vector<std::string> run() {
    check_progress();
    check_wizard();
    check_holdings();
    check_raid();
    check_magic();
    for (std::size_t row = 0; row < std::min(state_.raiders.size(), Raiders::capacity); ++row) {
      item_ = {"raiders", row};
      check_raider(row);
    }
    return std::move(broken_);
  }

 private:
  void check_progress() {
    within<std::int64_t>("tick", state_.tick, 0, max_tick);
    within("day", state_.day, 1, raw_limit);
    within("banished", state_.banished, 0, raw_limit);
    within("actions", state_.actions, 0, most_actions());
    require(state_.outcome == game::defeat_in(state_),
            "outcome must name the first of tower, life and sanity that is 0");
    require((state_.phase == Phase::over) == (state_.outcome != Outcome::none),
            "phase must be over when there is an outcome, and only then");
  }

  std::int32_t most_actions() const {
    if (state_.phase == Phase::day) {
      return rules_.day.actions;
    }
    return state_.phase == Phase::quiet ? rules_.night.quiet_actions : 0;
  }

  void check_wizard() {
    const Wizard& wizard = state_.wizard;
    const Length edge = rules_.field.half_width;
    const Speed jump = rules_.wizard.jump_speed;
    const Speed pull = each_tick(rules_.wizard.gravity);
    const std::int64_t apex =
        divide_rounded(std::int64_t{jump.raw()} * jump.raw(), std::int64_t{2} * pull.raw());
    // Each tick of the climb can round upward by half a step.
    const std::int64_t rounding = jump.raw() / pull.raw() + 1;
    within("wizard.x", wizard.position.x, -edge, edge);
    within("wizard.y", wizard.position.y, {}, Length::from_raw(saturate(apex + rounding)));
    within("wizard.rise", wizard.rise, -jump - pull, jump);
    within("wizard.life", wizard.life, {}, rules_.max.life);
    within("wizard.mana", wizard.mana, {}, rules_.max.mana);
    within("wizard.sanity", wizard.sanity, {}, rules_.max.sanity);
  }

  void check_holdings() {
    within("tower.integrity", state_.tower.integrity, {}, rules_.max.tower);
    within("tower.ward", state_.tower.ward, {}, Points::from_raw(raw_limit));
    within("stock.herbs", state_.stock.herbs, 0, raw_limit);
    within("stock.dust", state_.stock.dust, 0, raw_limit);
    within("stock.stone", state_.stock.stone, 0, raw_limit);
    within("stock.lore", state_.stock.lore, 0, raw_limit);
    within("stock.potions", state_.stock.potions, 0, raw_limit);
  }

  void check_raid() {
    const Raid& raid = state_.raid;
    require(index_of(raid.kind) < rules_.raid.events.size(), "raid.kind must be in the rules");
    within("raid.entered", raid.entered, 0, raw_limit);
    within("raid.waiting", raid.waiting, 0, raw_limit - std::clamp(raid.entered, 0, raw_limit));
    within("raid.next_entry", raid.next_entry, {}, Duration::from_raw(raw_limit));
    within<std::size_t>("raiders.count", state_.raiders.size(), 0, Raiders::capacity);
    if (state_.phase == Phase::day || state_.phase == Phase::quiet) {
      require(state_.raiders.empty() && raid.waiting == 0 && state_.magic.bolts.empty(),
              "there must be no raiders or bolts outside a raid");
    }
  }

  void check_magic() {
    for (const Spell spell : all_of<Spell>()) {
      within("a cooldown", state_.magic.cooldowns[spell], {},
             rules_.spells.casting[spell].cooldown);
    }
    for (std::size_t index = 0; index < state_.magic.bolts.size(); ++index) {
      item_ = {"magic.bolts", index};
      check_bolt(state_.magic.bolts[index]);
    }
  }

  void check_bolt(const Bolt& bolt) {
    const Rules::Spells::EmberBolt& ember = rules_.spells.ember_bolt;
    if (!within("lifetime", bolt.lifetime, one_tick, ember.lifetime)) {
      return;
    }
    const Length limit = model::world_edge - each_tick(ember.speed) * bolt.lifetime.raw();
    within("x", bolt.position.x, -limit, limit);
    within("y", bolt.position.y, {}, limit);
    within("direction.x", bolt.direction.x, Ratio::whole(-1), Ratio::whole(1));
    within("direction.y", bolt.direction.y, Ratio::whole(-1), Ratio::whole(1));
  }

  void check_raider(std::size_t row) {
    const Raiders& raiders = state_.raiders;
    if (!require(index_of(raiders.kind[row]) < rules_.raiders.size(),
                 "kind must be in the rules")) {
      return;
    }
    const Rules::Spells::MoonWard& ring = rules_.spells.moon_ward;
    const Length farthest =
        std::max({rules_.field.spawn_x, rules_.field.half_width, ring.range + ring.knockback});
    const Points full_hp = model::full_hp(rules_.of(raiders.kind[row]), state_.day);
    const RaiderId earlier = row == 0 ? RaiderId{} : raiders.id[row - 1];
    require(earlier < raiders.id[row] && raiders.id[row] <= state_.last_raider,
            "id must rise from each raider to the next, up to last_raider");
    within<std::int64_t>("entered_at", raiders.entered_at[row], 0, state_.tick);
    within("x", raiders.x[row], -farthest, farthest);
    within("hp", raiders.hp[row], Points::from_raw(1), full_hp);
    within("windup", raiders.windup[row], {}, rules_.raid.windup);
    within("recovery", raiders.recovery[row], {}, rules_.raid.recovery);
    within("chased", raiders.chased[row], {}, rules_.raid.patience);
  }

  template <class T>
  bool within(std::string_view name, T value, T low, T high) {
    return (low <= value && value <= high) ||
           require(false, fmt::format("{} must be from {} to {}, but is {}", name,
                                      model::text_of(rules_, low), model::text_of(rules_, high),
                                      model::text_of(rules_, value)));
  }

  bool require(bool holds, std::string_view rule) {
    if (!holds) {
      broken_.push_back(item_.list.empty()
                            ? std::string(rule)
                            : fmt::format("{}[{}].{}", item_.list, item_.index, rule));
    }
    return holds;
  }

  struct Item {
    std::string_view list;
    std::size_t index = 0;
  };

  const Rules& rules_;
  const State& state_;
  /// The raider or bolt being checked, if any.
  Item item_;
  std::vector<std::string> broken_;
};

}  // namespace

std::vector<std::string> broken_invariants(const Rules& rules, const State& state) {
  return Audit(rules, state).run();
}

}  // namespace cataclysm
