#include "cataclysm/game.hpp"

#include "game/ascent_phases.hpp"
#include "game/calm.hpp"
#include "game/campaign_phases.hpp"
#include "game/phases.hpp"
#include "model/damage.hpp"
#include "model/spawning.hpp"
#include "siege/bosses.hpp"
#include "siege/sentries.hpp"
#include "siege/statuses.hpp"
#include "siege/waves.hpp"
#include "survival/bolts.hpp"
#include "survival/hexes.hpp"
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

void play_raid(const model::World& world) {
  if (model::entry_is_due(world.state)) {
    model::admit_raider(world);
  }
  survival::fly_bolts(world);
  model::remove_banished(world);
  survival::raiders_act(world);
  if (!world.state.hexes.empty()) [[unlikely]] {
    survival::fly_hexes(world);
  }
  if (!game::end_if_defeated(world) && model::raid_is_beaten(world.state)) {
    survival::bring_dawn(world);
  }
}

void play_wave(const model::World& world) {
  siege::send_wave(world);
  survival::fly_bolts(world);
  siege::fly_shots(world);
  siege::sentries_act(world);
  siege::run_statuses(world);
  model::remove_banished(world);
  siege::boss_acts(world);
  survival::raiders_act(world);
  survival::fly_hexes(world);
  // A strike's own effects may have banished the striker.
  model::remove_banished(world);
  game::settle_wave(world);
}

void play_outside(const model::World& world, const Controls& controls) {
  survival::regain_mana(world, one_tick);
  survival::cool_down(world.state.magic, one_tick);
  survival::move_wizard(world, controls);
  if (controls.drink && allowed(world, survival::drink_refusal(world.rules, world.state))) {
    survival::drink(world);
  }
  if (controls.cast &&
      allowed(world, survival::cast_refusal(world.rules, world.state, world.state.magic.chosen))) {
    survival::cast(world, controls.aim);
  }
  if (world.state.phase == Phase::raid) {
    if (world.rules.campaign) {
      play_wave(world);
    } else {
      play_raid(world);
    }
  }
}

}  // namespace

void Game::tick(const Controls& controls, Listener* listener) {
  if (state_.phase == Phase::over) {
    return;
  }
  const model::World world = game::world_of(*rules_, state_, listener);
  ++state_.tick;

  if (!is_inside_tower(state_.phase)) [[likely]] {
    play_outside(world, controls);
  } else if (state_.phase == Phase::floor) {
    game::play_floor(world, is_enumerator(controls.heading) ? controls.heading : Heading::none);
  }

  if (listener != nullptr) {
    listener->after_tick(*this, controls);
  }
}

Duration Game::tick_for(Duration time, const Controls& controls, Listener* listener) {
  const Phase phase = state_.phase;
  const std::int32_t floor = state_.ascent.floor.number;
  if (phase == Phase::over) {
    return {};
  }
  const bool has_calms = listener == nullptr && !rules_->campaign && !is_inside_tower(phase);
  const model::World unheard{*rules_, state_, nullptr};
  Duration played;
  while (played < time && state_.phase == phase && state_.ascent.floor.number == floor) {
    if (has_calms) {
      played += game::pass_calm(unheard, controls, time - played);
    }
    if (played < time) {
      tick(controls, listener);
      played += one_tick;
    }
  }
  return played;
}

}  // namespace cataclysm
