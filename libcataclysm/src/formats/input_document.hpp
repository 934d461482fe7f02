#pragma once

#include <variant>

#include "cataclysm/commands.hpp"

#include "formats/json/reader.hpp"

namespace cataclysm::formats {

using Action = std::variant<Controls, Command>;

/// Adds the members that say `action` to `object`. Controls that are not held are left out.
void write_action(json::Node& object, const Action& action);

Action read_action(json::Members& object);

}  // namespace cataclysm::formats
