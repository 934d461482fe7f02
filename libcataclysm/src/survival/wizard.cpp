#include "survival/wizard.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"
#include "model/bonuses.hpp"
#include "model/limits.hpp"
#include "model/resources.hpp"

namespace cataclysm::survival {
namespace {

constexpr Bundle one_potion{.potions = 1};

// Moving at the tick's mean speed keeps the arc on the true parabola.
void fly(const model::World& world) {
  Wizard& wizard = world.state.wizard;
  const Speed before = wizard.rise;
  wizard.rise -= each_tick(world.rules.wizard.gravity);
  wizard.position.y += scaled(each_tick(before + wizard.rise), Ratio::from_raw(Ratio::scale / 2));
  if (wizard.position.y <= Length{}) {
    wizard.position.y = {};
    wizard.rise = {};
    world.emit([] { return Landed{}; });
  }
}

}  // namespace

Course course_of(const model::World& world, Move move) {
  const Speed speed =
      with_percent(world.rules.wizard.speed, world.state.bonuses.run[Stat::run_speed]);
  const Length step = each_tick(std::min(speed, model::max_wizard_speed));
  const std::int32_t sign = (move == Move::right ? 1 : 0) - (move == Move::left ? 1 : 0);
  return {world.state.wizard.position.x, step * sign, world.rules.field.half_width};
}

void move_wizard(const model::World& world, const Controls& controls) {
  world.state.wizard.position.x = course_of(world, controls.move).after(one_tick);
  if (!world.state.wizard.on_ground()) {
    fly(world);
  } else if (controls.jump) {
    world.state.wizard.rise = world.rules.wizard.jump_speed;
    world.emit([] { return Jumped{}; });
    fly(world);
  }
}

Bundle potion_effect(const Rules& rules) {
  return {.life = rules.potion.life, .sanity = rules.potion.sanity};
}

std::optional<Refusal> drink_refusal(const Rules& rules, const State& state) {
  if (const std::optional<Refusal> shortage = model::shortage(state, one_potion)) {
    return shortage;
  }
  const bool unhurt = state.wizard.life == model::max_of(rules, state.bonuses).life;
  if (unhurt && state.wizard.sanity >= rules.potion.nearly_sane) {
    return Refusal::potion_not_needed;
  }
  return std::nullopt;
}

void drink(const model::World& world) {
  model::pay(world.state, one_potion);
  model::receive(world, potion_effect(world.rules));
  world.emit([] { return PotionDrunk{}; });
}

}  // namespace cataclysm::survival
