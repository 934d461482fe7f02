#include "input/bindings.hpp"

#include <initializer_list>
#include <utility>

namespace cataclysm::input {

bool is_reserved(Key key) {
  return key == Key::escape || key == Key::tab || key == Key::enter || key == Key::keypad_enter ||
         key == Key::f11 || key == Key::pad_up || key == Key::pad_down;
}

Bindings Bindings::standard() {
  Bindings bindings;
  const auto give = [&bindings](Action action, std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      bindings.add(action, key);
    }
  };
  give(Action::left, {key_at('A'), Key::left, Key::stick_left, Key::pad_left});
  give(Action::right, {key_at('D'), Key::right, Key::stick_right, Key::pad_right});
  give(Action::jump, {key_at('W'), Key::up, Key::space, Key::pad_a, Key::pad_left_trigger});
  give(Action::cast, {Key::mouse_left, Key::pad_right_trigger});
  give(Action::ember_bolt, {key_at('1'), Key::pad_x});
  give(Action::moon_ward, {key_at('2'), Key::pad_y});
  give(Action::void_lance, {key_at('3'), Key::pad_b});
  give(Action::cycle_spell, {key_at('Q'), Key::pad_right_bumper});
  give(Action::drink, {key_at('F'), Key::pad_left_bumper});
  give(Action::work_panel, {key_at('E'), Key::pad_back});
  give(Action::pause, {key_at('P'), Key::pad_start});

  give(Action::north, {key_at('W'), Key::up, Key::stick_up});
  give(Action::south, {key_at('S'), Key::down, Key::stick_down});
  give(Action::west, {key_at('A'), Key::left, Key::stick_left});
  give(Action::east, {key_at('D'), Key::right, Key::stick_right});
  give(Action::pack, {key_at('E'), key_at('I'), Key::pad_back});
  give(Action::punch, {key_at('1'), Key::pad_x});
  give(Action::spell, {key_at('2'), Key::pad_y});
  give(Action::use_item, {key_at('3'), Key::pad_left_bumper});
  give(Action::flee, {key_at('4'), Key::pad_right_bumper});
  return bindings;
}

std::optional<Slot> Bindings::slot_of(Key key, Realm realm) const {
  for (const Action action : all_of<Action>()) {
    for (Slot slot{action}; slot.column < Slot::per_action; ++slot.column) {
      if (at(slot) == key && belongs(action, realm)) {
        return slot;
      }
    }
  }
  return std::nullopt;
}

std::optional<Slot> Bindings::holder_of(Key key, Action action) const {
  for (const Realm realm : {Realm::outside, Realm::inside}) {
    if (const std::optional<Slot> slot = slot_of(key, realm); slot && belongs(action, realm)) {
      return slot;
    }
  }
  return std::nullopt;
}

std::optional<Action> Bindings::action_for(Key key, Realm realm) const {
  const std::optional<Slot> slot = slot_of(key, realm);
  return slot ? std::optional(slot->action) : std::nullopt;
}

std::vector<Key> Bindings::keys_for(Action action, Device device) const {
  std::vector<Key> keys;
  for (const std::optional<Key>& key : rows_.at(index_of(action))) {
    if (key && device_of(*key) == device) {
      keys.push_back(*key);
    }
  }
  return keys;
}

void Bindings::bind(Slot slot, Key key) {
  const std::optional<Key> old = std::exchange(place(slot), std::nullopt);
  while (const std::optional<Slot> holder = holder_of(key, slot.action)) {
    clear(*holder);
    if (old && !holder_of(*old, holder->action)) {
      place(*holder) = old;
    }
  }
  place(slot) = key;
}

bool Bindings::add(Action action, Key key) {
  for (Slot slot{action}; slot.column < Slot::per_action; ++slot.column) {
    if (slot.device() == device_of(key) && !at(slot)) {
      bind(slot, key);
      return true;
    }
  }
  return false;
}

}  // namespace cataclysm::input
