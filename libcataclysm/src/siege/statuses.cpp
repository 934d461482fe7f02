#include "siege/statuses.hpp"

#include <algorithm>
#include <cstddef>

#include "core/arithmetic.hpp"
#include "siege/effects.hpp"
#include "siege/muster.hpp"

namespace cataclysm::siege {
namespace {

constexpr Duration beat = Duration::from_raw(ticks_per_second / 10);
/// Poison bites less often, so that each bite is large enough to read.
constexpr Duration bite = Duration::from_raw(ticks_per_second / 2);

Points over(Duration time, Points a_second) {
  return times(a_second, converted<Amount>(time));
}

void wear_off_slow(Raiders& raiders, std::size_t row) {
  raiders.slowed[row] = reduced(raiders.slowed[row], beat);
  if (raiders.slowed[row] == Duration{}) {
    raiders.slow[row] = {};
  }
}

void suffer_poison(const model::World& world, std::size_t row) {
  Raiders& raiders = world.state.raiders;
  const Duration time = std::min(raiders.poisoned[row], bite);
  const Blow blow{over(time, raiders.poison[row]), Manner::poison};
  const Cause cause{.plinth = raiders.poisoner[row], .depth = 1};
  raiders.poisoned[row] -= time;
  if (raiders.poisoned[row] == Duration{}) {
    raiders.poison[row] = {};
    raiders.poisoner[row].reset();
  }
  deal_blow(world, row, blow, cause);
}

void regenerate(State& state, std::size_t row) {
  Raiders& raiders = state.raiders;
  const Amount percent = state.bonuses.of(raiders.trait[row]).regeneration;
  if (percent > Amount{} && raiders.hp[row] > Points{}) {
    const Points regained = over(beat, share_of(raiders.max_hp[row], percent));
    raiders.hp[row] += std::min(regained, raiders.max_hp[row] - raiders.hp[row]);
  }
}

}  // namespace

void run_statuses(const model::World& world) {
  const std::int32_t ticks = world.state.campaign.wave.elapsed.raw();
  if (ticks % beat.raw() != 0) {
    return;
  }
  Raiders& raiders = world.state.raiders;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    wear_off_slow(raiders, row);
    update_pace(world, row);
    if (raiders.poisoned[row] == Duration{}) {
      regenerate(world.state, row);
    } else if (ticks % bite.raw() == 0) {
      suffer_poison(world, row);
    }
  }
}

}  // namespace cataclysm::siege
