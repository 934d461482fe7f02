#pragma once

#include <cstddef>
#include <string_view>

#include "formats/json/node.hpp"
#include "formats/json/report.hpp"

namespace cataclysm::json {

inline constexpr std::size_t max_depth = 32;
inline constexpr std::size_t max_keys_in_object = 256;
inline constexpr std::size_t max_values = 4'000'000;

/// Reads a file's bytes, however they were saved. A repeated key goes into `report`. What cannot
/// be read at all throws InputError.
Node parse(std::string_view bytes, std::string_view source, Report& report);

}  // namespace cataclysm::json
