#include "staged_raid.hpp"

#include <array>
#include <string>
#include <vector>

#include "support/trial.hpp"

namespace cataclysm::bench {
namespace {

/// Everyone starts within this distance of the tower, and so in view.
constexpr double spread = 14;
constexpr double raider_hp = 5000;

Game staged_game() {
  const std::array<std::string, 4> kinds{"villager", "rogue", "demon", "voidling"};
  std::vector<std::string> overrides;
  for (const std::string& kind : kinds) {
    overrides.push_back("raiders." + kind + ".damage=0");
    overrides.push_back("raiders." + kind + ".hp=" + std::to_string(2 * raider_hp));
  }
  for (const Spell spell : all_of<Spell>()) {
    overrides.push_back("spells." + std::string(key_of(spell)) + ".mana=0");
    overrides.push_back("spells." + std::string(key_of(spell)) + ".damage=1");
    overrides.push_back("spells." + std::string(key_of(spell)) + ".damage_per_lore=0");
  }

  support::Stage stage(overrides);
  stage.lore(2).last_wave();
  for (std::size_t index = 0; index < StagedRaid::raiders; ++index) {
    const double share = (static_cast<double>(index) + 0.5) / StagedRaid::raiders;
    stage.raider(kinds.at(index % kinds.size()), spread * (2 * share - 1), raider_hp);
  }
  return stage.game();
}

Spell readiest_spell(const Game& game) {
  for (const Spell spell : {Spell::moon_ward, Spell::void_lance}) {
    if (!game.cast_refusal(spell)) {
      return spell;
    }
  }
  return Spell::ember_bolt;
}

}  // namespace

StagedRaid::StagedRaid() : game_(staged_game()), previous_(game_) {}

void StagedRaid::play(int ticks) {
  log_.clear();
  for (int tick = 0; tick < ticks; ++tick) {
    previous_ = game_;
    // Choosing is not heard, or its messages would fill the screen as no player's do.
    game_.apply(ChooseSpell{readiest_spell(game_)});
    game_.tick(support::cast_at(20, 2), &log_);
  }
}

}  // namespace cataclysm::bench
