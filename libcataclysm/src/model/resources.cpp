#include "model/resources.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"
#include "model/bonuses.hpp"

namespace cataclysm::model {
namespace {

template <class T>
void add(T& value, T gain) {
  value = saturating_sum(value, gain);
}

template <class T>
void add_up_to(T limit, T& value, T gain) {
  value = std::min(saturating_sum(value, gain), limit);
}

}  // namespace

std::optional<Refusal> shortage(const State& state, const Bundle& cost) {
  if (state.stock.herbs < cost.herbs) {
    return Refusal::short_of_herbs;
  }
  if (state.stock.dust < cost.dust) {
    return Refusal::short_of_dust;
  }
  if (state.stock.stone < cost.stone) {
    return Refusal::short_of_stone;
  }
  if (state.stock.potions < cost.potions) {
    return Refusal::no_potion;
  }
  if (state.wizard.mana < cost.mana) {
    return Refusal::short_of_mana;
  }
  if (state.wizard.sanity <= cost.sanity) {
    return Refusal::short_of_sanity;
  }
  return std::nullopt;
}

void pay(State& state, const Bundle& cost) {
  state.stock.herbs -= cost.herbs;
  state.stock.dust -= cost.dust;
  state.stock.stone -= cost.stone;
  state.stock.potions -= cost.potions;
  state.wizard.mana -= cost.mana;
  state.wizard.sanity -= cost.sanity;
}

void receive(const World& world, const Bundle& gain) {
  const Rules::Max max = max_of(world.rules, world.state.bonuses);
  State& state = world.state;
  add_up_to(max.life, state.wizard.life, gain.life);
  add_up_to(max.mana, state.wizard.mana, gain.mana);
  add_up_to(max.tower, state.tower.integrity, gain.tower);
  add_up_to(max.sanity, state.wizard.sanity, gain.sanity);
  add(state.tower.ward, gain.ward);
  if (world.rules.campaign) {
    state.tower.ward = std::min(state.tower.ward, world.rules.campaign->combat.most_ward);
  }
  add(state.stock.herbs, gain.herbs);
  add(state.stock.dust, gain.dust);
  add(state.stock.stone, gain.stone);
  add(state.stock.lore, gain.lore);
  add(state.stock.potions, gain.potions);
}

}  // namespace cataclysm::model
