#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"

namespace cataclysm::sim {

/// What is Ascent's own in any number of runs, summed.
struct Logbook {
  struct Foe {
    std::int64_t fights = 0;
    std::int64_t slain = 0;
    std::int64_t fled_from = 0;
    /// To the climber, overkill included.
    std::int64_t harm = 0;
    std::int64_t deaths = 0;
  };
  struct Find {
    std::int64_t taken = 0;
    std::int64_t used = 0;
    std::int64_t dropped = 0;
  };
  /// How many runs reached a floor, and what they had on arriving.
  struct Arrivals {
    std::int64_t runs = 0;
    std::int64_t hp = 0;
    std::int64_t max_hp = 0;
    std::int64_t level = 0;
  };

  std::int64_t runs = 0;
  /// By id, for every kind of the rules.
  std::map<std::string, Foe> monsters;
  std::map<std::string, Find> items;
  std::map<std::int32_t, Arrivals> floors;

  void add(const Logbook& other);
};

/// The id of the monster that ended the run, or nothing if none has.
std::string killer_in(const Game& game);

/// Keeps the logbook of one game of Ascent, which must outlive it.
class LogKeeper : public Listener {
 public:
  explicit LogKeeper(const Game& game);

  void on_event(const Event& event) override;
  const Logbook& logbook() const { return logbook_; }

 private:
  Logbook::Foe& entry(MonsterKind kind) { return logbook_.monsters[game_.rules().of(kind).name]; }
  Logbook::Find& entry(ItemKind kind) { return logbook_.items[game_.rules().of(kind).name]; }
  void note_arrival();

  const Game& game_;
  Logbook logbook_{.runs = 1};
};

}  // namespace cataclysm::sim
