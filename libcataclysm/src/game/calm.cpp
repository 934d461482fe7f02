#include "game/calm.hpp"

#include <algorithm>

#include "game/phases.hpp"
#include "model/spawning.hpp"
#include "survival/bolts.hpp"
#include "survival/raiders.hpp"
#include "survival/spells.hpp"
#include "survival/wizard.hpp"

namespace cataclysm::game {
namespace {

/// The fastest rate that rules may give still adds up within 32 bits in this time.
constexpr Duration longest_calm = Duration::whole(1);

/// How much of `time` is surely calm. It may err only on the short side.
Duration calm_within(const model::World& world, const Controls& controls, Duration time) {
  const State& state = world.state;
  if (controls.drink || controls.jump || !state.wizard.on_ground()) {
    return {};
  }
  time = std::min(time, longest_calm);
  if (state.phase != Phase::raid) {
    return time;
  }
  if (!state.hexes.empty() || model::raid_is_beaten(state) || defeat_in(state) != Outcome::none) {
    return {};
  }
  if (controls.cast) {
    time = survival::time_without_cast(world.rules, state, time);
  }
  time = model::time_without_entry(state.raid, time);
  time = survival::time_without_strike(world, time);
  return survival::time_without_landing(world, time);
}

void pass(const model::World& world, const Controls& controls, Duration time) {
  State& state = world.state;
  const survival::Course course = survival::course_of(world, controls.move);
  state.tick += time.raw();
  survival::regain_mana(world, time);
  survival::cool_down(state.magic, time);
  state.wizard.position.x = course.after(time);
  if (state.phase == Phase::raid) {
    model::count_down_to_entry(state.raid, time);
    survival::glide_bolts(world, time);
    survival::raiders_act(world, course, time);
  }
}

}  // namespace

// Its many small parts cost more to call than to do.
[[gnu::flatten]] Duration pass_calm(const model::World& world, const Controls& controls,
                                    Duration longest) {
  const Duration calm = calm_within(world, controls, longest);
  if (calm > Duration{}) {
    pass(world, controls, calm);
  }
  return calm;
}

}  // namespace cataclysm::game
