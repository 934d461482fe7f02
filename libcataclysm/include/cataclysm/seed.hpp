#pragma once

#include <string>
#include <string_view>

#include "cataclysm/names.hpp"

namespace cataclysm {

/// A number from 0 to 4294967295 is itself. A word is hashed, ignoring the case of A to Z and the
/// spaces around it. Throws InputError for any other number, such as -1.
Seed parse_seed(std::string_view text);

std::string to_string(Seed seed);

}  // namespace cataclysm
