#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cataclysm/enums.hpp"

#include "input/keys.hpp"

namespace cataclysm {
namespace input {

enum class Action : std::uint8_t {
  left,
  right,
  jump,
  cast,
  ember_bolt,
  moon_ward,
  void_lance,
  cycle_spell,
  drink,
  work_panel,
  pause,
  // These are for the inside of the tower.
  north,
  south,
  west,
  east,
  pack,
  punch,
  spell,
  use_item,
  flee,
};

/// Where an action is taken. A key may have one action in each.
enum class Realm : std::uint8_t { outside, inside };

constexpr bool belongs(Action action, Realm realm) {
  return realm == Realm::outside ? action <= Action::pause : action >= Action::pause;
}

}  // namespace input

template <>
struct EnumKeys<input::Action> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"left",        "right", "jump",       "cast",  "ember_bolt", "moon_ward", "void_lance",
       "cycle_spell", "drink", "work_panel", "pause", "north",      "south",     "west",
       "east",        "pack",  "punch",      "spell", "use_item",   "flee"});
};

namespace input {

/// One of the places for an action's keys: three for keyboard and mouse, then two for a gamepad.
struct Slot {
  static constexpr std::size_t for_keyboard = 3;
  static constexpr std::size_t per_action = 5;

  Action action{};
  std::size_t column = 0;

  Device device() const { return column < for_keyboard ? Device::keyboard : Device::gamepad; }
  friend bool operator==(const Slot&, const Slot&) = default;
};

/// Whether menus need the key during play, so that it cannot be bound.
bool is_reserved(Key key);

/// Which keys do what. A key has at most one action in a realm.
class Bindings {
 public:
  static Bindings standard();

  std::optional<Key> at(Slot slot) const { return rows_.at(index_of(slot.action)).at(slot.column); }
  /// The slot that would have to give `key` up for `action` to have it.
  std::optional<Slot> holder_of(Key key, Action action) const;
  std::optional<Action> action_for(Key key, Realm realm = Realm::outside) const;
  std::vector<Key> keys_for(Action action, Device device) const;

  /// A slot that had `key` gets this slot's old key in exchange, if that is free for it.
  void bind(Slot slot, Key key);
  void clear(Slot slot) { place(slot).reset(); }
  /// Takes `key` from wherever it was, into the action's first free slot. False if there is none.
  bool add(Action action, Key key);

  friend bool operator==(const Bindings&, const Bindings&) = default;

 private:
  std::optional<Slot> slot_of(Key key, Realm realm) const;
  std::optional<Key>& place(Slot slot) { return rows_.at(index_of(slot.action)).at(slot.column); }

  std::array<std::array<std::optional<Key>, Slot::per_action>, count_of<Action>> rows_{};
};

}  // namespace input
}  // namespace cataclysm
