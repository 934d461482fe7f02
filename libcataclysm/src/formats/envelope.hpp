#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "cataclysm/rules.hpp"

#include "formats/json/reader.hpp"

// What saves and replays share: each says what it is and which version, and carries its rules.

namespace cataclysm::formats {

inline constexpr std::size_t max_stored_bytes = std::size_t{64} << 20U;

struct Format {
  std::string_view name;
  std::int32_t version = 0;
};

/// An object that holds only the format's name and version.
json::Node write_format(Format format);
json::Node write_envelope(Format format, const Rules& rules);

/// Throws InputError at once for another kind of file or a newer version, of which nothing more
/// can be understood.
void check_format(Format format, json::Members& file);

/// Throws InputError if the report has any fault by then.
SharedRules read_stored_rules(json::Members& file);

}  // namespace cataclysm::formats
