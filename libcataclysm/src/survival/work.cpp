#include "survival/work.hpp"

#include <cstdint>

#include "core/arithmetic.hpp"
#include "model/resources.hpp"

namespace cataclysm::survival {
namespace {

Points ward_raised(const Rules::Works::Wards& wards, std::int32_t lore) {
  return grown(wards.ward, wards.bonus, lore / wards.lore_per_bonus);
}

void announce_unlocks(const model::World& world, std::int32_t lore_before) {
  for (const Spell spell : all_of<Spell>()) {
    const Rules::Casting& casting = world.rules.spells.casting[spell];
    if (casting.is_locked_at(lore_before) && !casting.is_locked_at(world.state.stock.lore)) {
      world.emit([spell] { return SpellUnlocked{spell}; });
    }
  }
}

}  // namespace

WorkTerms work_terms(const Rules& rules, const State& state, Work work) {
  const Rules::Works& works = rules.work;
  switch (work) {
    case Work::brew:
      return {.cost = {.herbs = works.brew.herbs, .dust = works.brew.dust},
              .gain = {.potions = works.brew.potions}};
    case Work::research:
      return {.cost = {.sanity = works.research.sanity}, .gain = {.lore = works.research.lore}};
    case Work::rebuild:
      return {.cost = {.stone = works.rebuild.stone}, .gain = {.tower = works.rebuild.tower}};
    case Work::wards:
      return {.cost = {.dust = works.wards.dust},
              .gain = {.ward = ward_raised(works.wards, state.stock.lore)}};
    case Work::anchor:
      return {.gain = {.mana = works.anchor.mana, .sanity = works.anchor.sanity}};
  }
  return {};
}

std::optional<Refusal> work_refusal(const Rules& rules, const State& state, Work work) {
  if (rules.work.banned[work]) {
    return Refusal::banned;
  }
  if (state.phase == Phase::raid) {
    return Refusal::during_raid;
  }
  if (state.actions == 0) {
    return Refusal::no_actions;
  }
  return model::shortage(state, work_terms(rules, state, work).cost);
}

void do_work(const model::World& world, Work work) {
  const WorkTerms terms = work_terms(world.rules, world.state, work);
  const std::int32_t lore_before = world.state.stock.lore;
  --world.state.actions;
  model::pay(world.state, terms.cost);
  model::receive(world, terms.gain);
  world.emit([&] { return WorkDone{work, terms}; });
  announce_unlocks(world, lore_before);
}

}  // namespace cataclysm::survival
