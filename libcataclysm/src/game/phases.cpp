#include "game/phases.hpp"

#include <algorithm>

#include "model/resources.hpp"
#include "survival/nights.hpp"
#include "survival/spells.hpp"

namespace cataclysm::game {

State first_state(const Rules& rules, Seed seed) {
  State state;
  state.seed = seed;
  state.day = 1;
  state.actions = rules.day.actions;
  const Length edge = rules.field.half_width;
  state.wizard.position.x = std::clamp(rules.wizard.start_x, -edge, edge);

  const Rules::Start& start = rules.start;
  model::receive({rules, state, nullptr}, {.life = start.life,
                                           .mana = start.mana,
                                           .tower = start.tower,
                                           .sanity = start.sanity,
                                           .ward = start.ward,
                                           .herbs = start.herbs,
                                           .dust = start.dust,
                                           .stone = start.stone,
                                           .lore = start.lore,
                                           .potions = start.potions});
  state.magic.chosen = survival::first_spell(rules, state);
  return state;
}

void end_run(const model::World& world, Outcome outcome) {
  world.state.phase = Phase::over;
  world.state.outcome = outcome;
  world.emit([outcome] { return RunEnded{outcome}; });
}

void end_day(const model::World& world) {
  if (world.state.phase == Phase::quiet) {
    survival::bring_dawn(world);
    return;
  }
  survival::begin_night(world);
  if (const Outcome defeat = defeat_in(world.state); defeat != Outcome::none) {
    end_run(world, defeat);
  }
}

}  // namespace cataclysm::game
