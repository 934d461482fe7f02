#include "cataclysm/game.hpp"

#include <stdexcept>
#include <utility>

#include "cataclysm/errors.hpp"
#include "cataclysm/inspect.hpp"

#include "ascent/floors.hpp"
#include "game/phases.hpp"
#include "model/bodies.hpp"
#include "model/bonuses.hpp"
#include "siege/figures.hpp"
#include "siege/waves.hpp"
#include "survival/nights.hpp"
#include "survival/spells.hpp"
#include "survival/wizard.hpp"
#include "survival/work.hpp"

namespace cataclysm {
namespace {

SharedRules not_null(SharedRules rules) {
  if (!rules) {
    throw std::invalid_argument("a game needs rules");
  }
  return rules;
}

template <KeyedEnum Enum>
void require_enumerator(Enum value) {
  if (!is_enumerator(value)) {
    throw std::invalid_argument("there is no such work or spell");
  }
}

}  // namespace

Game::Game(SharedRules rules, Seed seed)
    : rules_(not_null(std::move(rules))), state_(game::first_state(*rules_, seed)) {}

Game::Game(SharedRules rules, const State& state)
    : rules_(not_null(std::move(rules))), state_(state) {
  std::vector<Diagnostic> faults;
  for (std::string& broken : broken_invariants(*rules_, state_)) {
    faults.push_back({"impossible state", std::move(broken)});
  }
  if (!faults.empty()) {
    throw InputError(std::move(faults));
  }
  for (std::size_t row = 0; row < state_.raiders.size(); ++row) {
    model::derive_raider(*rules_, state_.raiders, row);
  }
  state_.bonuses = {};
  if (rules_->campaign) {
    siege::derive_figures(*rules_, state_);
  }
}

Rules::Max Game::max() const {
  return model::max_of(*rules_, state_.bonuses);
}

std::int32_t Game::day_actions() const {
  return model::day_actions(*rules_, state_.bonuses);
}

WorkTerms Game::terms(Work work) const {
  require_enumerator(work);
  return survival::work_terms(*rules_, state_, work);
}

SpellTerms Game::terms(Spell spell) const {
  require_enumerator(spell);
  const Rules::Casting& casting = rules_->spells.casting[spell];
  return {.mana = survival::spell_cost(*rules_, state_, spell),
          .cooldown = casting.cooldown,
          .damage = survival::spell_damage(*rules_, state_, spell),
          .lore_needed = casting.lore,
          .locked = survival::is_locked(*rules_, state_, spell),
          .banned = casting.banned};
}

Bundle Game::potion_effect() const {
  return survival::potion_effect(*rules_);
}

Chance Game::raid_chance() const {
  return game::may_be_quiet(*rules_, state_) ? rules_->night.raid_chance : Chance::whole(1);
}

Points Game::raid_sanity_loss() const {
  return survival::raid_sanity_loss(*rules_, state_.day);
}

RaiderView Game::raider(std::size_t row) const {
  const Raiders& raiders = state_.raiders;
  const Circle body = model::body_of(*rules_, state_, row);
  return {.id = raiders.id[row],
          .kind = raiders.kind[row],
          .centre = body.centre,
          .radius = body.radius,
          .hp = raiders.hp[row],
          .max_hp = model::max_hp_of(*rules_, state_, row),
          .chasing = raiders.chasing[row],
          .windup = raiders.windup[row],
          .target = raiders.target[row],
          .recovery = raiders.recovery[row],
          .trait = raiders.trait[row],
          .shield = raiders.shield[row],
          .slowed = raiders.slowed[row] > Duration{},
          .poisoned = raiders.poisoned[row] > Duration{},
          .at_tower = abs(raiders.x[row]) <= raiders.tower_reach[row]};
}

Game Game::with_luck(Seed luck) const {
  Game copy = *this;
  copy.state_.seed = luck;
  if (state_.omen != Seed{} && siege::forecast_is_hidden(*rules_, state_.campaign)) {
    siege::read_omen(copy.state_);
  }
  if (is_inside_tower(state_.phase)) {
    ascent::redraw_secrets(copy.state_);
  }
  return copy;
}

}  // namespace cataclysm
