#include "survival/raiders.hpp"

#include <algorithm>
#include <cstddef>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "model/damage.hpp"

namespace cataclysm::survival {
namespace {

// It stops under a wizard who is in the air, where overshooting would make it shiver.
void walk(Length& x, Length goal_x, const Rules::Raider& kind) {
  const Length step = each_tick(kind.speed);
  x += std::clamp(goal_x - x, -step, step);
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
      walk(raiders_.x[row_], to_wizard ? world_.state.wizard.position.x : Length{}, kind_);
    }
  }

 private:
  static StrikeTarget other_than(StrikeTarget target) {
    return target == StrikeTarget::tower ? StrikeTarget::wizard : StrikeTarget::tower;
  }

  StrikeTarget choose_goal() {
    const Rules::Raid& raid = world_.rules.raid;
    const Length range = raiders_.chasing[row_] ? raid.leash : raid.notice;
    const bool chasing = gap_to_wizard_ <= range && raiders_.chased[row_] < raid.patience;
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
      return abs(raiders_.x[row_]) <= kind_.radius + rules.field.tower_radius;
    }
    return gap_to_wizard_ <= kind_.radius + rules.wizard.radius + rules.raid.reach &&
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
    raiders_.recovery[row_] = world_.rules.raid.recovery;
    if (reaches(raiders_.target[row_])) {
      model::land_strike(world_, row_, raiders_.target[row_]);
    } else {
      world_.emit([this] { return StrikeMissed{raiders_.id[row_], centre()}; });
    }
  }

  Point centre() const { return model::body_of(world_.rules, world_.state, row_).centre; }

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
  const Length near_tower = rules.field.tower_radius;

  Raiders& raiders = world.state.raiders;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    const Rules::Raider& kind = kinds[index_of(raiders.kind[row])];
    Length& x = raiders.x[row];
    const bool undisturbed = abs(x - wizard_x) > near_wizard + kind.radius &&
                             abs(x) > near_tower + kind.radius && !raiders.chasing[row] &&
                             raiders.windup[row] + raiders.recovery[row] == Duration{};
    if (undisturbed) [[likely]] {
      walk(x, {}, kind);
    } else {
      take_turn(world, row);
    }
  }
}

}  // namespace cataclysm::survival
