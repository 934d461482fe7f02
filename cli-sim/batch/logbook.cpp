#include "batch/logbook.hpp"

#include <variant>

#include "cataclysm/ascent_figures.hpp"
#include "cataclysm/overloaded.hpp"

namespace cataclysm::sim {

void Logbook::add(const Logbook& other) {
  runs += other.runs;
  for (const auto& [id, more] : other.monsters) {
    Foe& foe = monsters[id];
    foe.fights += more.fights;
    foe.slain += more.slain;
    foe.fled_from += more.fled_from;
    foe.harm += more.harm;
    foe.deaths += more.deaths;
  }
  for (const auto& [id, more] : other.items) {
    Find& find = items[id];
    find.taken += more.taken;
    find.used += more.used;
    find.dropped += more.dropped;
  }
  for (const auto& [number, more] : other.floors) {
    Arrivals& arrivals = floors[number];
    arrivals.runs += more.runs;
    arrivals.hp += more.hp;
    arrivals.max_hp += more.max_hp;
    arrivals.level += more.level;
  }
}

std::string killer_in(const Game& game) {
  const std::optional<Sighting> foe = game.ascent()->foe();
  return foe && game.awaits() == Awaits::nothing ? game.rules().of(foe->kind).name : "";
}

LogKeeper::LogKeeper(const Game& game) : game_(game) {
  const AscentView view = *game.ascent();
  for (const AscentRules::Monster& monster : view.rules().monsters) {
    logbook_.monsters.try_emplace(monster.name);
  }
  for (const AscentRules::Item& item : view.rules().items) {
    logbook_.items.try_emplace(item.name);
  }
  if (const std::optional<Sighting> foe = view.foe()) {
    ++entry(foe->kind).fights;
  }
  note_arrival();
}

void LogKeeper::on_event(const Event& event) {
  const Overloaded note{
      [this](const FloorReached&) { note_arrival(); },
      [this](const FightBegan& fight) { ++entry(fight.kind).fights; },
      [this](const BlowStruck& blow) {
        entry(blow.foe).harm += blow.by == Fighter::monster ? blow.damage : 0;
      },
      [this](const FlightTried& flight) { entry(flight.foe).fled_from += flight.escaped ? 1 : 0; },
      [this](const MonsterSlain& monster) { ++entry(monster.kind).slain; },
      [this](const RunEnded&) { ++logbook_.monsters[killer_in(game_)].deaths; },
      [this](const ItemTaken& find) { ++entry(find.item).taken; },
      [this](const ItemUsed& find) { ++entry(find.item).used; },
      [this](const ItemDropped& find) { ++entry(find.item).dropped; },
      [](const auto&) {},
  };
  std::visit(note, event);
}

void LogKeeper::note_arrival() {
  const AscentView view = *game_.ascent();
  logbook_.floors[view.floor()] = {.runs = 1,
                                   .hp = view.climber().hp,
                                   .max_hp = vitals_of(view.rules(), view.climber()).hp,
                                   .level = view.climber().level};
}

}  // namespace cataclysm::sim
