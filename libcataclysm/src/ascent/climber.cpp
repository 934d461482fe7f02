#include "ascent/climber.hpp"

#include "cataclysm/ascent_figures.hpp"

#include "ascent/pack.hpp"
#include "ascent/travel.hpp"
#include "model/refuse.hpp"

namespace cataclysm::ascent {
namespace {

void choose_step(const TileSet& open, Climber& climber, Heading held) {
  Walker& walker = climber.walker;
  if (held != Heading::none || climber.steered) {
    walker.goal = end_of_run(open, walker.next, held);
    climber.steered = held != Heading::none;
  }
  walker.next = step_toward_goal(open, walker);
}

}  // namespace

bool walk(const model::World& world, Heading held) {
  const AscentRules& rules = *world.rules.ascent;
  const Floor& floor = world.state.ascent.floor;
  Climber& climber = world.state.ascent.climber;
  Walker& walker = climber.walker;
  Length stride = stride_at(rules, vitals_of(rules, climber).speed);
  while (stride > Length{}) {
    if (!walker.is_between_tiles()) {
      choose_step(floor.open, climber, held);
    }
    if (!walker.is_between_tiles()) {
      return false;
    }
    stride = step_on(walker, stride);
    if (!walker.is_between_tiles()) {
      pick_up_in_passing(world);
      if (walker.next == floor.ladder) {
        return true;
      }
    }
  }
  return false;
}

std::optional<Refusal> refusal_of(const Rules& /*rules*/, const State& state, WalkTo order) {
  if (state.phase != Phase::floor) {
    return Refusal::not_now;
  }
  return model::refuse_if(!state.ascent.floor.open.contains(order.tile), Refusal::no_way_there);
}

void carry_out(const model::World& world, WalkTo order) {
  Climber& climber = world.state.ascent.climber;
  climber.walker.goal = order.tile;
  climber.steered = false;
}

void gain_xp(const model::World& world, std::int32_t xp) {
  const AscentRules& rules = *world.rules.ascent;
  Climber& climber = world.state.ascent.climber;
  climber.xp = saturating_sum(climber.xp, xp);
  while (climber.level < Climber::max_level && climber.xp >= xp_for_level(rules, climber.level)) {
    climber.xp -= xp_for_level(rules, climber.level);
    ++climber.level;
    climber.hp += rules.levels.hp;
    world.emit([&] { return LevelGained{climber.level}; });
  }
}

std::optional<Refusal> refusal_of(const Rules& /*rules*/, const State& state, Train /*order*/) {
  return model::refuse_if(state.phase != Phase::level_up, Refusal::not_now);
}

void carry_out(const model::World& world, Train order) {
  ++world.state.ascent.climber.trained[order.talent];
  world.emit([order] { return TalentTrained{order.talent}; });
}

}  // namespace cataclysm::ascent
