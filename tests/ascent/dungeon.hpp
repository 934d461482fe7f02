#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"

namespace cataclysm::support {

/// Each override is of a key under "ascent.".
SharedRules ascent_rules(const std::vector<std::string>& overrides = {});

MonsterKind monster_named(const Rules& rules, std::string_view name);
ItemKind item_named(const Rules& rules, std::string_view name);

/// Edits a run of Ascent into the moment that a test needs, on a floor drawn as text: # is solid, @
/// the climber and > the ladder. Nothing is drawn to a climber who lingers, unless `overrides` say.
class Dungeon {
 public:
  explicit Dungeon(const std::vector<std::string>& drawing,
                   const std::vector<std::string>& overrides = {});

  Dungeon& monster(std::string_view kind, Tile tile, std::int32_t level = 1);
  Dungeon& item(std::string_view kind, Tile tile);
  Dungeon& carrying(const std::vector<std::string_view>& kinds);
  Dungeon& hp(std::int32_t hp);

  Game game(std::uint32_t seed = 1) const;

 private:
  SharedRules rules_;
  State state_;
};

/// Plays a staged game, and keeps its events.
class Delve {
 public:
  explicit Delve(const Dungeon& dungeon, std::uint32_t seed = 1) : game_(dungeon.game(seed)) {}

  const Game& game() const { return game_; }
  Phase phase() const { return game_.state().phase; }
  const Ascent& ascent() const { return game_.state().ascent; }
  const Climber& climber() const { return ascent().climber; }
  const Monster& monster() const { return ascent().floor.monsters[0]; }
  ItemKind item(std::string_view name) const { return item_named(game_.rules(), name); }
  Vitals vitals() const;
  /// The names of what is in the pack, and of what lies on the floor.
  std::vector<std::string> pack() const;
  std::vector<std::string> loot() const;

  std::optional<Refusal> apply(const Command& command) { return game_.apply(command, &log_); }
  void ticks(std::int32_t count, Heading held = Heading::none);
  /// Returns how many ticks it took, or throws after a minute.
  std::int32_t until_fight();

  template <class Kind>
  std::vector<Kind> events() const {
    std::vector<Kind> found;
    for (const Event& event : log_.events()) {
      if (const Kind* wanted = std::get_if<Kind>(&event)) {
        found.push_back(*wanted);
      }
    }
    return found;
  }

 private:
  Game game_;
  EventLog log_;
};

}  // namespace cataclysm::support
