#include "report/html/numbers.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace cataclysm::sim::html {
namespace {

constexpr double largest_drawable = 1e100;
constexpr double largest_without_exponent = 1e10;
constexpr int most_decimals = 9;
constexpr int usual_digits = 4;
constexpr std::size_t digits_per_group = 3;

double magnitude_as_shown(double value, Scale scale) {
  return std::abs(scale == Scale::share ? value * 100 : value);
}

std::string digits_of(double magnitude, int decimals) {
  if (magnitude >= largest_without_exponent) {
    return fmt::format("{:.{}g}", magnitude, usual_digits);
  }
  std::string digits = fmt::format("{:.{}f}", magnitude, decimals);
  std::size_t group = std::min(digits.find('.'), digits.size());
  while (group > digits_per_group) {
    group -= digits_per_group;
    digits.insert(group, ",");
  }
  return digits;
}

}  // namespace

bool is_drawable(double value) {
  return std::abs(value) <= largest_drawable;
}

int decimals_for(double value, Scale scale, int digits) {
  const double magnitude = magnitude_as_shown(value, scale);
  if (magnitude == 0 || !is_drawable(magnitude)) {
    return 0;
  }
  // Rounding comes first, so that 0.0999999 counts as 0.1.
  const std::string scientific = fmt::format("{:.6e}", magnitude);
  const int exponent = std::stoi(scientific.substr(scientific.find('e') + 1));
  return std::clamp(digits - 1 - exponent, 0, most_decimals);
}

std::string written(double value, Scale scale, int decimals) {
  if (!is_drawable(value)) {
    return "–";
  }
  const std::string digits = digits_of(magnitude_as_shown(value, scale), decimals);
  const bool negative = value < 0 && digits.find_first_not_of("0.") != std::string::npos;
  return fmt::format("{}{}{}", negative ? "−" : "", digits, scale == Scale::share ? "%" : "");
}

std::string with_minus_sign(std::string_view figure) {
  const bool negative =
      figure.size() > 1 && figure[0] == '-' && figure[1] >= '0' && figure[1] <= '9';
  return negative ? fmt::format("−{}", figure.substr(1)) : std::string(figure);
}

std::string written(double value, Scale scale) {
  int decimals = decimals_for(value, scale, usual_digits);
  while (decimals > 0 && digits_of(magnitude_as_shown(value, scale), decimals).ends_with('0')) {
    --decimals;
  }
  return written(value, scale, decimals);
}

std::string written(const Estimate& estimate, Scale scale) {
  if (!estimate.interval) {
    return written(estimate.value, scale);
  }
  return fmt::format("{} (95%: {} to {})", written(estimate.value, scale),
                     written(estimate.interval->low, scale),
                     written(estimate.interval->high, scale));
}

}  // namespace cataclysm::sim::html
