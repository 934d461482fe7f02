#include "survival/work.hpp"

#include <cstdint>

#include "core/arithmetic.hpp"
#include "model/bonuses.hpp"
#include "model/resources.hpp"

namespace cataclysm::survival {
namespace {

Points ward_raised(const Rules::Works::Wards& wards, const State& state) {
  const std::int32_t bonuses = state.stock.lore / wards.lore_per_bonus;
  return model::ward_gained(state.bonuses, grown(wards.ward, wards.bonus, bonuses));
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
              .gain = {.ward = ward_raised(works.wards, state)}};
    case Work::anchor:
      return {.gain = {.mana = works.anchor.mana, .sanity = works.anchor.sanity}};
  }
  return {};
}

std::optional<Refusal> calm_refusal(const State& state) {
  if (state.phase == Phase::day || state.phase == Phase::quiet) {
    return std::nullopt;
  }
  return state.phase == Phase::raid ? Refusal::during_raid : Refusal::not_now;
}

std::optional<Refusal> work_refusal(const Rules& rules, const State& state, Work work) {
  if (rules.work.banned[work]) {
    return Refusal::banned;
  }
  if (const std::optional<Refusal> refusal = calm_refusal(state)) {
    return refusal;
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

void gain_lore(const model::World& world, std::int32_t lore) {
  const std::int32_t lore_before = world.state.stock.lore;
  model::receive(world, {.lore = lore});
  announce_unlocks(world, lore_before);
}

}  // namespace cataclysm::survival
