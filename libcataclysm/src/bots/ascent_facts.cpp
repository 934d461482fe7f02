#include <algorithm>
#include <array>

#include "cataclysm/ascent_figures.hpp"

#include "bots/facts.hpp"
#include "bots/survey.hpp"

namespace cataclysm::bots {
namespace {

/// The steps to something that is not there.
constexpr std::int32_t out_of_reach = 10'000;

const AscentView& view(const Look& look) {
  return look.survey->view();
}

const Climber& climber(const Look& look) {
  return view(look).climber();
}

Vitals vitals(const Look& look) {
  return vitals_of(view(look).rules(), climber(look));
}

Number xp_needed(const Look& look) {
  return number(xp_for_level(view(look).rules(), climber(look).level) - climber(look).xp);
}

Number free_places(const Look& look) {
  return number(places_of(view(look).rules(), climber(look))) - number(climber(look).pack.size());
}

Number boosted(const Look& look) {
  return number(climber(look).boost[Talent::body] > 0 || climber(look).boost[Talent::mind] > 0);
}

Number find_steps(const Look& look) {
  const std::optional<Loot> find = look.survey->nearest_find();
  return number(find ? look.survey->steps_to(find->tile) : out_of_reach);
}

Number foe_steps(const Look& look) {
  const std::optional<Sighting>& foe = look.survey->foe();
  return number(foe ? look.survey->steps_to(tile_at(foe->position)) : out_of_reach);
}

Number foe_chases(const Look& look) {
  const std::optional<Sighting>& foe = look.survey->foe();
  if (!foe) {
    return 0;
  }
  const Gait gait = view(look).rules().of(foe->kind).gait;
  return number(foe->activity == Activity::chasing || gait == Gait::haunt ||
                gait == Gait::intercept);
}

template <Attack Which>
Number cost_by(const Look& look) {
  return look.survey->odds().cost[Which].number();
}

Number fight_cost(const Look& look) {
  const Odds odds = look.survey->odds();
  return std::min(odds.cost[Attack::punch], odds.cost[Attack::spell]).number();
}

constexpr auto facts_of_ascent = std::to_array<Fact>({
    {"floor", Type::number, [](const Look& look) { return number(view(look).floor()); },
     "The floor's number, from 1"},
    {"floor_time", Type::number,
     [](const Look& look) { return number(view(look).time_on_floor()); },
     "Seconds spent on this floor, outside fights"},
    {"fighting", Type::truth, [](const Look& look) { return number(view(look).foe().has_value()); },
     "Whether a fight is on"},
    {"hp", Type::number, [](const Look& look) { return number(climber(look).hp); },
     "The climber's HP"},
    {"max_hp", Type::number, [](const Look& look) { return number(vitals(look).hp); },
     "HP when full"},
    {"body", Type::number, [](const Look& look) { return number(vitals(look).body); },
     "BODY, with any boost"},
    {"mind", Type::number, [](const Look& look) { return number(vitals(look).mind); },
     "MIND, with any boost"},
    {"boosted", Type::truth, boosted, "Whether an item has raised BODY or MIND for the next fight"},
    {"level", Type::number, [](const Look& look) { return number(climber(look).level); },
     "The climber's level"},
    {"xp_needed", Type::number, xp_needed, "XP still needed for the next level"},
    {"free_places", Type::number, free_places, "Empty places in the pack"},
    {"ladder_steps", Type::number,
     [](const Look& look) { return number(look.survey->steps_to(view(look).ladder())); },
     "Steps to the ladder"},
    {"find_steps", Type::number, find_steps,
     "Steps to the nearest thing that looks like a new item, or 10000 if there is none"},
    {"monsters", Type::number,
     [](const Look& look) { return number(look.survey->monsters().size()); }, "Monsters in sight"},
    {"foe_steps", Type::number, foe_steps, "Steps to the foe, or 10000 if there is none"},
    {"foe_chases", Type::truth, foe_chases, "Whether the foe is coming for the climber"},
    {"foe_is_faster", Type::truth,
     [](const Look& look) { return number(look.survey->odds().foe_is_faster); },
     "Whether the foe will usually act first"},
    {"foe_hp", Type::number, [](const Look& look) { return number(look.survey->odds().foe_hp); },
     "The HP that the foe should have left"},
    {"foe_xp", Type::number, [](const Look& look) { return number(look.survey->odds().xp); },
     "The XP that slaying the foe should give"},
    {"foe_harm", Type::number, [](const Look& look) { return look.survey->odds().harm.number(); },
     "The mean damage of the foe's turn"},
    {"foe_worst_blow", Type::number,
     [](const Look& look) { return number(look.survey->odds().worst_blow); },
     "The most damage that the foe's turn should deal"},
    {"opening", Type::truth, [](const Look& look) { return number(view(look).has_opening()); },
     "Whether a spell cast now would go unanswered"},
    {"punch_cost", Type::number, cost_by<Attack::punch>,
     "The HP that slaying the foe with punches should cost"},
    {"spell_cost", Type::number, cost_by<Attack::spell>, "The same with spells"},
    {"fight_cost", Type::number, fight_cost, "The lesser of those two"},
    {"flight_cost", Type::number,
     [](const Look& look) { return look.survey->odds().cost_of_flight.number(); },
     "The HP that getting away from the foe should cost"},
});

}  // namespace

std::span<const Fact> ascent_facts() {
  return facts_of_ascent;
}

}  // namespace cataclysm::bots
