#include "survival/raiders.hpp"

#include <algorithm>
#include <cstddef>

#include "core/arithmetic.hpp"
#include "model/bodies.hpp"
#include "model/crowd.hpp"
#include "model/damage.hpp"
#include "survival/hexes.hpp"

namespace cataclysm::survival {
namespace {

/// One raider's part in each tick.
class RaiderTurn {
 public:
  RaiderTurn(const model::World& world, std::size_t row)
      : world_(world),
        raiders_(world.state.raiders),
        row_(row),
        kind_(world.rules.of(raiders_.kind[row])) {}

  /// The tick was `ago` before the state's own.
  void play(Length wizard_x, Duration ago) {
    ago_ = ago;
    gap_to_wizard_ = abs(raiders_.x[row_] - wizard_x);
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
      walk(goal == StrikeTarget::wizard ? wizard_x : Length{});
    }
  }

 private:
  static StrikeTarget other_than(StrikeTarget target) {
    return target == StrikeTarget::tower ? StrikeTarget::wizard : StrikeTarget::tower;
  }

  // It stops under a wizard who is in the air, where overshooting would make it shiver.
  void walk(Length goal_x) {
    Length& x = raiders_.x[row_];
    x += std::clamp(goal_x - x, -raiders_.step[row_], raiders_.step[row_]);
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
      return abs(raiders_.x[row_]) <= raiders_.tower_reach[row_];
    }
    return !kind_.ignores_wizard &&
           gap_to_wizard_ <= kind_.radius + rules.wizard.radius + rules.raid.reach &&
           reaches_up_to(world_.state.wizard.position.y);
  }

  // A flier's height is costly, and seldom matters.
  bool reaches_up_to(Length y) const {
    return y <= kind_.height - kind_.hover + kind_.radius || y <= centre().y + kind_.radius;
  }

  void wind_up(StrikeTarget target) {
    raiders_.windup[row_] = world_.rules.raid.windup;
    raiders_.target[row_] = target;
  }

  void keep_winding_up() {
    raiders_.windup[row_] -= one_tick;
    if (raiders_.windup[row_] == Duration{}) {
      strike();
    }
  }

  [[gnu::noinline]] void strike() {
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

  Point centre() const { return model::body_of(world_.rules, world_.state, row_, ago_).centre; }

  const model::World& world_;
  Raiders& raiders_;
  std::size_t row_;
  const Rules::Raider& kind_;
  Length gap_to_wizard_;
  Duration ago_;
};

}  // namespace

void raiders_act(const model::World& world) {
  const Length wizard_x = world.state.wizard.position.x;
  raiders_act(world, {.start = wizard_x, .edge = abs(wizard_x)}, one_tick);
}

Duration time_without_strike(const model::World& world, Duration time) {
  // One that begins to wind up in the first tick strikes a whole wind-up later.
  return model::crowd.time_before_last_tick(world.state.raiders,
                                            std::min(time, world.rules.raid.windup));
}

// Most raiders are on their way in, with no timer running and nothing near. Their turns would come
// down to steps toward the tower, so they take those all together.
void raiders_act(const model::World& world, const Course& course, Duration time) {
  const Rules& rules = world.rules;
  const Length near_wizard = std::max(rules.raid.notice, rules.wizard.radius + rules.raid.reach) +
                             summed_over(abs(course.step), time);
  for (const std::size_t row :
       model::crowd.walk_undisturbed(world.state.raiders, course.start, near_wizard, time)) {
    RaiderTurn turn(world, row);
    for (Duration passed = one_tick; passed <= time; passed += one_tick) {
      turn.play(course.after(passed), time - passed);
    }
  }
}

}  // namespace cataclysm::survival
