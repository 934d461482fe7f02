#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace cataclysm {

/// A number read from text, as a whole count of 1 / scale.
struct Decimal {
  /// A number too large to hold is read as this, which is beyond every allowed range.
  static constexpr std::int64_t huge = 1'000'000'000'000'000'000;

  std::int64_t raw = 0;
  /// Whether the text had digits finer than the scale.
  bool rounded = false;
};

/// Reads text such as "34", "-.5" or "2.2e-1" exactly, in any locale. `scale` is a power of ten.
std::optional<Decimal> parse_decimal(std::string_view text, std::int64_t scale);

}  // namespace cataclysm
