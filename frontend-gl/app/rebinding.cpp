#include "app/rebinding.hpp"

#include <fmt/core.h>

#include "ui/wording.hpp"

namespace cataclysm::app {

std::string rebind(input::Bindings& bindings, input::Slot slot, input::Key key,
                   const input::KeyLabels& labels) {
  using input::Key;
  if (key == Key::erase || key == Key::backspace || key == Key::pad_down) {
    bindings.clear(slot);
    return "";
  }
  if (key == Key::escape || key == Key::pad_up || device_of(key) != slot.device()) {
    return "";
  }
  if (name_of(key).empty()) {
    return "That key cannot be used.";
  }
  if (is_reserved(key)) {
    return fmt::format("{} is kept for menus.", labels.of(key));
  }

  const std::optional<input::Slot> holder = bindings.holder_of(key, slot.action);
  bindings.bind(slot, key);
  if (!holder || holder->action == slot.action) {
    return "";
  }
  const std::optional<Key> exchanged = bindings.at(*holder);
  const std::string taken =
      fmt::format("{} was taken from “{}”", labels.of(key), ui::name_of(holder->action));
  if (exchanged) {
    return fmt::format("{}, which has {} instead.", taken, labels.of(*exchanged));
  }
  return taken +
         (bindings.keys_for(holder->action, slot.device()).empty() ? ", which now has none." : ".");
}

}  // namespace cataclysm::app
