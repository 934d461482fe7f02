#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cataclysm {

/// Without the spaces around it.
std::string_view trimmed(std::string_view text);

/// The one of `names` that `wrong` is the likeliest misspelling of. Empty if there are none.
std::string nearest_name(std::string_view wrong, std::span<const std::string> names);

/// The one of `names` that `typed` is, but for its case and the spaces around it. An exact
/// match comes first.
std::optional<std::string> match_name(std::string_view typed, std::span<const std::string> names);

}  // namespace cataclysm
