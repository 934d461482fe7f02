#include "survival/raiders.hpp"

#include <algorithm>
#include <cstddef>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "model/damage.hpp"

namespace cataclysm::survival {
namespace {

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
      walk_toward(goal);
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

  // It stops under a wizard who is in the air, where overshooting would make it shiver.
  void walk_toward(StrikeTarget goal) {
    const Length goal_x = goal == StrikeTarget::wizard ? world_.state.wizard.position.x : Length{};
    const Length step = each_tick(kind_.speed);
    raiders_.x[row_] += std::clamp(goal_x - raiders_.x[row_], -step, step);
  }

  Point centre() const { return model::body_of(world_.rules, world_.state, row_).centre; }

  const model::World& world_;
  Raiders& raiders_;
  std::size_t row_;
  const Rules::Raider& kind_;
  Length gap_to_wizard_;
};

}  // namespace

void raiders_act(const model::World& world) {
  for (std::size_t row = 0; row < world.state.raiders.size(); ++row) {
    RaiderTurn(world, row).play();
  }
}

}  // namespace cataclysm::survival
