#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cataclysm/decimal.hpp"
#include "cataclysm/fixed.hpp"

namespace cataclysm::golden {

/// A field's value at one tick, and how it changes with each tick after. Every field starts at 0.
struct Course {
  static constexpr std::int64_t scale = 1'000'000;
  static constexpr std::string_view before_slope = " then ";
  static constexpr std::string_view after_slope = " a tick";

  std::int64_t tick = 0;
  std::string value = "0";
  std::int64_t slope = 0;

  /// 0 for a name.
  static std::int64_t raw(std::string_view text) {
    return parse_decimal(text, scale).value_or(Decimal{}).raw;
  }

  static std::int64_t slope_between(std::string_view now, std::string_view next) {
    return raw(next) - raw(now);
  }

  static Course parse(std::int64_t tick, const std::string& text) {
    const std::size_t split = text.find(before_slope);
    if (split == std::string::npos) {
      return {tick, text, 0};
    }
    const std::size_t start = split + before_slope.size();
    return {tick, text.substr(0, split), raw(text.substr(start, text.find(after_slope) - start))};
  }

  std::string text() const {
    if (slope == 0) {
      return value;
    }
    return std::string(value)
        .append(before_slope)
        .append(decimal_text(slope, scale))
        .append(after_slope);
  }

  std::string value_at(std::int64_t later) const {
    return slope == 0 ? value : decimal_text(raw(value) + slope * (later - tick), scale);
  }
};

}  // namespace cataclysm::golden
