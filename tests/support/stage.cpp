#include "support/stage.hpp"

#include <algorithm>
#include <stdexcept>

#include "cataclysm/rules_file.hpp"

namespace cataclysm::support {

SharedRules classic(const std::vector<std::string>& overrides) {
  return load_rules("classic", overrides);
}

Stage::Stage(const std::vector<std::string>& overrides)
    : rules_(classic(overrides)), state_(Game(rules_, Seed{1}).state()) {}

Stage& Stage::day(std::int32_t day) {
  state_.day = day;
  return *this;
}

Stage& Stage::lore(std::int32_t lore) {
  state_.stock.lore = lore;
  return *this;
}

Stage& Stage::life(double life) {
  state_.wizard.life = exactly<Points>(life);
  return *this;
}

Stage& Stage::mana(double mana) {
  state_.wizard.mana = exactly<Mana>(mana);
  return *this;
}

Stage& Stage::sanity(double sanity) {
  state_.wizard.sanity = exactly<Points>(sanity);
  return *this;
}

Stage& Stage::tower(double integrity, double ward) {
  state_.tower = {exactly<Points>(integrity), exactly<Points>(ward)};
  return *this;
}

Stage& Stage::stock(const Stock& stock) {
  state_.stock = stock;
  return *this;
}

Stage& Stage::wizard_at(double x, double y) {
  state_.wizard.position = point(x, y);
  return *this;
}

Stage& Stage::spell(Spell spell) {
  state_.magic.chosen = spell;
  return *this;
}

Stage& Stage::raid() {
  last_wave();
  state_.raid = {.waiting = 1, .next_entry = Duration::whole(3600)};
  return *this;
}

Stage& Stage::last_wave() {
  state_.phase = Phase::raid;
  state_.actions = 0;
  state_.raid = {};
  return *this;
}

Stage& Stage::raider(std::string_view kind, double x, double hp) {
  const std::vector<Rules::Raider>& kinds = rules_->raiders;
  const auto found = std::find_if(kinds.begin(), kinds.end(), [kind](const Rules::Raider& other) {
    return other.name == kind;
  });
  if (found == kinds.end()) {
    throw std::invalid_argument("no such raider");
  }
  if (state_.phase != Phase::raid) {
    raid();
  }
  Raiders& raiders = state_.raiders;
  const std::size_t row = raiders.size();
  raiders.resize(row + 1);
  state_.last_raider = static_cast<RaiderId>(row + 1);
  raiders.id[row] = state_.last_raider;
  raiders.kind[row] = static_cast<RaiderKind>(found - kinds.begin());
  raiders.x[row] = exactly<Length>(x);
  raiders.hp[row] = hp > 0 ? exactly<Points>(hp) : found->hp + found->hp_per_day * state_.day;
  return *this;
}

Game endless_raid(std::size_t raiders) {
  const std::vector<std::string> kinds{"villager", "rogue", "demon", "voidling"};
  std::vector<std::string> harmless;
  harmless.reserve(kinds.size() + count_of<Spell>);
  for (const std::string& kind : kinds) {
    harmless.push_back("raiders." + kind + ".damage=0");
  }
  for (const Spell spell : all_of<Spell>()) {
    harmless.push_back("spells." + std::string(key_of(spell)) + ".damage=0");
  }

  Stage stage(harmless);
  stage.last_wave();
  for (std::size_t index = 0; index < raiders; ++index) {
    const double share = (static_cast<double>(index) + 0.5) / static_cast<double>(raiders);
    stage.raider(kinds[index % kinds.size()], -30 + 60 * share);
  }
  return stage.game();
}

}  // namespace cataclysm::support
