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
};

}  // namespace input

template <>
struct EnumKeys<input::Action> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"left", "right", "jump", "cast", "ember_bolt", "moon_ward", "void_lance", "cycle_spell",
       "drink", "work_panel", "pause"});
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

/// Which keys do what. A key has at most one action.
class Bindings {
 public:
  static Bindings standard();

  std::optional<Key> at(Slot slot) const { return rows_.at(index_of(slot.action)).at(slot.column); }
  std::optional<Slot> slot_of(Key key) const;
  std::optional<Action> action_for(Key key) const;
  std::vector<Key> keys_for(Action action, Device device) const;

  /// A slot that had `key` gets this slot's old key in exchange.
  void bind(Slot slot, Key key);
  void clear(Slot slot) { place(slot).reset(); }
  /// Takes `key` from wherever it was, into the action's first free slot. False if there is none.
  bool add(Action action, Key key);

  friend bool operator==(const Bindings&, const Bindings&) = default;

 private:
  std::optional<Key>& place(Slot slot) { return rows_.at(index_of(slot.action)).at(slot.column); }

  std::array<std::array<std::optional<Key>, Slot::per_action>, count_of<Action>> rows_{};
};

}  // namespace input
}  // namespace cataclysm
