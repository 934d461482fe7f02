#include "game/phases.hpp"

#include <algorithm>
#include <optional>

#include "ascent/floors.hpp"
#include "game/campaign_phases.hpp"
#include "model/bonuses.hpp"
#include "model/resources.hpp"
#include "model/spawning.hpp"
#include "siege/calendar.hpp"
#include "survival/nights.hpp"
#include "survival/spells.hpp"

namespace cataclysm::game {
namespace {

/// What raises or lowers a bar's limit does the same to its start.
Bundle first_gifts(const Rules& rules, const Bonuses& bonuses) {
  const Rules::Start& start = rules.start;
  const Rules::Max max = model::max_of(rules, bonuses);
  return {.life = std::max(start.life + max.life - rules.max.life, Points::whole(1)),
          .mana = start.mana,
          .tower = std::max(start.tower + max.tower - rules.max.tower, Points::whole(1)),
          .sanity = start.sanity,
          .ward = start.ward,
          .herbs = start.herbs,
          .dust = start.dust,
          .stone = start.stone,
          .lore = start.lore,
          .potions = start.potions};
}

}  // namespace

State first_state(const Rules& rules, Seed seed) {
  State state;
  const model::World world = world_of(rules, state, nullptr);
  state.seed = seed;
  state.day = 1;
  if (rules.campaign) {
    state.day += (rules.campaign->first_act - 1) * rules.campaign->nights_per_act;
    siege::begin_campaign(world);
  }
  state.actions = model::day_actions(rules, state.bonuses);
  const Length edge = rules.field.half_width;
  state.wizard.position.x = std::clamp(rules.wizard.start_x, -edge, edge);
  model::receive(world, first_gifts(rules, state.bonuses));
  state.magic.chosen = survival::first_spell(rules, state);
  if (rules.ascent) {
    ascent::begin_ascent(*rules.ascent, state.ascent);
  }
  if (rules.is_ascent()) {
    state.phase = Phase::floor;
    state.actions = 0;
    ascent::enter_floor(world);
  }
  return state;
}

void end_run(const model::World& world, Outcome outcome) {
  if (world.rules.campaign) {
    siege::record_night(world.state);
  }
  world.state.phase = Phase::over;
  world.state.outcome = outcome;
  world.emit([outcome] { return RunEnded{outcome}; });
}

void end_day(const model::World& world) {
  if (world.rules.campaign) {
    end_campaign_day(world);
  } else if (world.state.phase == Phase::quiet) {
    survival::bring_dawn(world);
  } else if (const std::optional<RaidKind> raid =
                 survival::draw_night(world.rules, world.state, true)) {
    survival::begin_raid(world, *raid);
    model::schedule_raid(world, *raid);
    end_if_defeated(world);
  } else {
    survival::begin_quiet_night(world);
  }
}

}  // namespace cataclysm::game
