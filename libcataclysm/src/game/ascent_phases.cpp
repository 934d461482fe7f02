#include "game/ascent_phases.hpp"

#include "ascent/climber.hpp"
#include "ascent/fights.hpp"
#include "ascent/floors.hpp"
#include "ascent/monsters.hpp"
#include "game/climb.hpp"
#include "game/phases.hpp"

namespace cataclysm::game {

Phase phase_of(const Ascent& ascent) {
  if (ascent.climber.hp == 0) {
    return Phase::over;
  }
  if (ascent.fight.is_on()) {
    return Phase::fight;
  }
  return ascent.climber.unspent_points() > 0 ? Phase::level_up : Phase::floor;
}

void settle_climb(const model::World& world) {
  const Phase phase = phase_of(world.state.ascent);
  if (phase != Phase::over) {
    world.state.phase = phase;
  } else if (world.rules.campaign) {
    end_climb_in_fall(world);
  } else {
    end_run(world, Outcome::life);
  }
}

void play_floor(const model::World& world, Heading held) {
  if (ascent::walk(world, held)) {
    if (world.rules.campaign) {
      end_climb_at_ladder(world);
    } else {
      ascent::climb_ladder(world);
    }
    return;
  }
  ascent::linger(world);
  ascent::monsters_move(world);
  ascent::meet_monsters(world);
  settle_climb(world);
}

}  // namespace cataclysm::game
