#pragma once

#include <string>

#include "input/bindings.hpp"

namespace cataclysm::app {

/// Answers a slot that waits for a key: binds `key`, or empties the slot, or leaves it. Returns
/// what to tell the player, if anything.
std::string rebind(input::Bindings& bindings, input::Slot slot, input::Key key,
                   const input::KeyLabels& labels);

}  // namespace cataclysm::app
