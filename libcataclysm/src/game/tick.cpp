#include "cataclysm/game.hpp"

#include "game/phases.hpp"
#include "model/damage.hpp"
#include "model/spawning.hpp"
#include "survival/bolts.hpp"
#include "survival/nights.hpp"
#include "survival/raiders.hpp"
#include "survival/spells.hpp"
#include "survival/wizard.hpp"

namespace cataclysm {
namespace {

/// Whether there is no refusal. If there is one, listeners hear of it.
bool allowed(const model::World& world, std::optional<Refusal> refusal) {
  if (refusal) {
    world.emit([&] { return Refused{*refusal}; });
  }
  return !refusal;
}

void settle_raid(const model::World& world) {
  if (const Outcome defeat = game::defeat_in(world.state); defeat != Outcome::none) {
    game::end_run(world, defeat);
  } else if (model::raid_is_beaten(world.state)) {
    survival::bring_dawn(world);
  }
}

}  // namespace

void Game::tick(const Controls& controls, Listener* listener) {
  if (state_.phase == Phase::over) {
    return;
  }
  const model::World world{*rules_, state_, listener};
  ++state_.tick;

  survival::regain_mana(world);
  survival::cool_down(state_.magic);
  survival::move_wizard(world, controls);
  if (controls.drink && allowed(world, survival::drink_refusal(*rules_, state_))) {
    survival::drink(world);
  }
  if (controls.cast &&
      allowed(world, survival::cast_refusal(*rules_, state_, state_.magic.chosen))) {
    survival::cast(world, controls.aim);
  }
  if (state_.phase == Phase::raid) {
    model::spawn(world);
    survival::fly_bolts(world);
    model::remove_banished(world);
    survival::raiders_act(world);
    settle_raid(world);
  }

  if (listener != nullptr) {
    listener->after_tick(*this, controls);
  }
}

}  // namespace cataclysm
