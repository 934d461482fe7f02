#pragma once

#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

#include "formats/json/reader.hpp"

namespace cataclysm::formats {

json::Node write_state(const Rules& rules, const State& state);

/// Reads a state and checks that it is possible. A field that is not there is zero, which is how
/// files from before it was added still open.
State read_state(const Rules& rules, const json::Value& document);

}  // namespace cataclysm::formats
