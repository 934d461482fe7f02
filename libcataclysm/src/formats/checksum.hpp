#pragma once

#include <string>
#include <string_view>

#include "formats/json/node.hpp"

namespace cataclysm::formats {

inline constexpr std::string_view checksum_key = "checksum";

/// Depends on what the file says, and not on its layout, its key order, how it spells numbers, or
/// the checksum that it has.
std::string checksum_of(const json::Node& file);

}  // namespace cataclysm::formats
