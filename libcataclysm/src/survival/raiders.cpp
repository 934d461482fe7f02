#include "survival/raiders.hpp"

#include <algorithm>
#include <cstddef>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "model/damage.hpp"
#include "survival/hexes.hpp"

namespace cataclysm::survival {
namespace {

// It stops under a wizard who is in the air, where overshooting would make it shiver.
void walk(Raiders& raiders, std::size_t row, const Rules::Raider& kind, Length goal_x) {
  const Length step = each_tick(kind.speed + raiders.pace[row]);
  raiders.x[row] += std::clamp(goal_x - raiders.x[row], -step, step);
}

/// How near the tower's centre a raider must be to attack it.
Length tower_reach(const Rules& rules, const Rules::Raider& kind) {
  return kind.hex ? kind.hex->range : kind.radius + rules.field.tower_radius;
}

/// One raider's part in a tick.
class RaiderTurn {
 public:
  RaiderTurn(const model::World& world, std::size_t row)
      : world_(world),
        raiders_(world.state.raiders),
        row_(row),
        kind_(world.rules.of(raiders_.kind[row])),
        gap_to_wizard_(abs(raiders_.x[row] - world.state.wizard.position.x)) {}

  void play() {
    const StrikeTarget goal = choose_goal();
    raiders_.recovery[row_] = reduced(raiders_.recovery[row_], one_tick);
    if (raiders_.windup[row_] > Duration{}) {
      keep_winding_up();
      return;
    }

    const bool recovered = raiders_.recovery[row_] == Duration{};
    if (reaches(goal)) {
      if (recovered) {
        wind_up(goal);
      }
    } else if (recovered && reaches(other_than(goal))) {
      wind_up(other_than(goal));
    } else {
      const bool to_wizard = goal == StrikeTarget::wizard;
      walk(raiders_, row_, kind_, to_wizard ? world_.state.wizard.position.x : Length{});
    }
  }

 private:
  static StrikeTarget other_than(StrikeTarget target) {
    return target == StrikeTarget::tower ? StrikeTarget::wizard : StrikeTarget::tower;
  }

  StrikeTarget choose_goal() {
    const Rules::Raid& raid = world_.rules.raid;
    const Length range = raiders_.chasing[row_] ? raid.leash : raid.notice;
    const bool chasing =
        !kind_.ignores_wizard && gap_to_wizard_ <= range && raiders_.chased[row_] < raid.patience;
    raiders_.chasing[row_] = chasing;
    if (!chasing) {
      return StrikeTarget::tower;
    }
    raiders_.chased[row_] += one_tick;
    return StrikeTarget::wizard;
  }

  bool reaches(StrikeTarget target) const {
    const Rules& rules = world_.rules;
    if (target == StrikeTarget::tower) {
      return abs(raiders_.x[row_]) <= tower_reach(rules, kind_);
    }
    return !kind_.ignores_wizard &&
           gap_to_wizard_ <= kind_.radius + rules.wizard.radius + rules.raid.reach &&
           world_.state.wizard.position.y <= centre().y + kind_.radius;
  }

  void wind_up(StrikeTarget target) {
    raiders_.windup[row_] = world_.rules.raid.windup;
    raiders_.target[row_] = target;
  }

  void keep_winding_up() {
    raiders_.windup[row_] -= one_tick;
    if (raiders_.windup[row_] > Duration{}) {
      return;
    }
    const StrikeTarget target = raiders_.target[row_];
    if (kind_.hex && target == StrikeTarget::tower) {
      throw_hex(world_, row_);
      return;
    }
    raiders_.recovery[row_] = world_.rules.raid.recovery;
    if (reaches(target)) {
      model::land_strike(world_,
                         {raiders_.id[row_], target, model::strike_damage(world_, row_), centre()});
    } else {
      world_.emit([this] { return StrikeMissed{raiders_.id[row_], centre()}; });
    }
  }

  Point centre() const { return model::centre_of(world_, row_); }

  const model::World& world_;
  Raiders& raiders_;
  std::size_t row_;
  const Rules::Raider& kind_;
  Length gap_to_wizard_;
};

[[gnu::noinline]] void take_turn(const model::World& world, std::size_t row) {
  RaiderTurn(world, row).play();
}

}  // namespace

// Most raiders are on their way in, with no timer running and nothing near. Their turn would come
// down to a step toward the tower, so a cheaper test picks them out.
void raiders_act(const model::World& world) {
  const Rules& rules = world.rules;
  const Rules::Raider* const kinds = rules.raiders.data();
  const Length wizard_x = world.state.wizard.position.x;
  const Length near_wizard = std::max(rules.raid.notice, rules.wizard.radius + rules.raid.reach);

  Raiders& raiders = world.state.raiders;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    const Rules::Raider& kind = kinds[index_of(raiders.kind[row])];
    const Length x = raiders.x[row];
    const bool undisturbed = abs(x - wizard_x) > near_wizard + kind.radius &&
                             abs(x) > tower_reach(rules, kind) && !raiders.chasing[row] &&
                             raiders.windup[row] + raiders.recovery[row] == Duration{};
    if (undisturbed) [[likely]] {
      walk(raiders, row, kind, {});
    } else {
      take_turn(world, row);
    }
  }
}

}  // namespace cataclysm::survival
