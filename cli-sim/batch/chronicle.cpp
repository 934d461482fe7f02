#include "batch/chronicle.hpp"

#include <cstddef>
#include <variant>

#include "cataclysm/overloaded.hpp"

namespace cataclysm::sim {
namespace {

void add_to(Totals& totals, std::string_view name, double amount) {
  const auto found = totals.find(name);
  if (found == totals.end()) {
    totals.emplace(name, amount);
  } else {
    found->second += amount;
  }
}

void add_to(Totals& totals, const Totals& more) {
  for (const auto& [name, amount] : more) {
    totals[name] += amount;
  }
}

}  // namespace

void Chronicle::add(const Chronicle& other) {
  for (const auto& [number, more] : other.days) {
    Day& day = days[number];
    day.runs += more.runs;
    add_to(day.bars, more.bars);
    add_to(day.stock, more.stock);
    add_to(day.works, more.works);
  }
  add_to(damage, other.damage);
  add_to(casts, other.casts);
  add_to(mana, other.mana);
  add_to(harm_to_tower, other.harm_to_tower);
  add_to(harm_to_wizard, other.harm_to_wizard);
}

Chronicler::Chronicler(const Game& game) : game_(game) {
  note_dawn();
  const Raiders& raiders = game.state().raiders;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    kinds_[raiders.id[row]] = raiders.kind[row];
  }
}

void Chronicler::on_event(const Event& event) {
  const Overloaded note{
      [this](const Dawned&) { note_dawn(); },
      [this](const WorkDone& done) {
        add_to(chronicle_.days[game_.state().day].works, key_of(done.work), 1);
      },
      [this](const SpellCast& cast) {
        add_to(chronicle_.casts, key_of(cast.spell), 1);
        add_to(chronicle_.mana, key_of(cast.spell), to_double(game_.terms(cast.spell).mana));
      },
      [this](const RaiderEntered& raider) { kinds_[raider.id] = raider.kind; },
      [this](const RaiderHit& hit) {
        add_to(chronicle_.damage, key_of(hit.source), to_double(hit.damage));
      },
      [this](const StrikeLanded& strike) { note_strike(strike); },
      [](const auto&) {},
  };
  std::visit(note, event);
}

void Chronicler::note_dawn() {
  const State& state = game_.state();
  chronicle_.days[state.day] = {.runs = 1,
                                .bars = {{"life", to_double(state.wizard.life)},
                                         {"tower", to_double(state.tower.integrity)},
                                         {"sanity", to_double(state.wizard.sanity)},
                                         {"ward", to_double(state.tower.ward)}},
                                .stock = {{"herbs", state.stock.herbs},
                                          {"dust", state.stock.dust},
                                          {"stone", state.stock.stone},
                                          {"lore", state.stock.lore},
                                          {"potions", state.stock.potions}}};
}

void Chronicler::note_strike(const StrikeLanded& strike) {
  const auto kind = kinds_.find(strike.id);
  if (kind == kinds_.end()) {
    return;
  }
  Totals& harm =
      strike.target == StrikeTarget::tower ? chronicle_.harm_to_tower : chronicle_.harm_to_wizard;
  add_to(harm, game_.rules().of(kind->second).name, to_double(strike.damage));
}

}  // namespace cataclysm::sim
