#pragma once

#include <string>
#include <string_view>

namespace cataclysm::json {

/// Turns JSON as people write it into strict JSON with the same line numbers. Comments, trailing
/// commas and no-break spaces become spaces. A member such as `"cooldown": 0,22` becomes text, so
/// that it is reported under its key, along with the file's other faults.
std::string to_strict_json(std::string_view text);

}  // namespace cataclysm::json
