#pragma once

#include <map>
#include <vector>

#include <emscripten/val.h>

#include "input/events.hpp"
#include "input/gamepad.hpp"

namespace cataclysm::web {

/// Of a Shape, as page/types.js has it.
input::Surroundings surroundings_of(const emscripten::val& shape);

/// Turns what the page reports into the events that a window would give.
class PageEvents {
 public:
  /// `report` is a Report, as page/types.js has it.
  std::vector<input::Event> read(const emscripten::val& report);

 private:
  std::map<int, input::Gamepad> gamepads_;
};

}  // namespace cataclysm::web
