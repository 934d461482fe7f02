#include "cataclysm/decimal.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "cataclysm/fixed.hpp"

#include "core/text.hpp"

namespace cataclysm {
namespace {

constexpr std::int64_t base = 10;

/// Digits, and how many of them stand before the point, which may lie outside them.
struct Digits {
  bool negative = false;
  std::string text;
  std::int64_t point = 0;
};

bool take(std::string_view& text, std::string_view one_of) {
  const bool found = !text.empty() && one_of.find(text.front()) != std::string_view::npos;
  text.remove_prefix(found ? 1 : 0);
  return found;
}

bool take_minus(std::string_view& text) {
  return !take(text, "+") && take(text, "-");
}

std::string_view take_digits(std::string_view& text) {
  const std::size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

std::int64_t append_digit(std::int64_t value, char digit) {
  return value >= Decimal::huge / base ? Decimal::huge : value * base + (digit - '0');
}

std::optional<std::int64_t> take_exponent(std::string_view& text) {
  if (!take(text, "eE")) {
    return 0;
  }
  const bool negative = take_minus(text);
  const std::string_view digits = take_digits(text);
  if (digits.empty()) {
    return std::nullopt;
  }
  std::int64_t exponent = 0;
  for (const char digit : digits) {
    exponent = append_digit(exponent, digit);
  }
  return negative ? -exponent : exponent;
}

std::optional<Digits> split(std::string_view text) {
  Digits digits;
  digits.negative = take_minus(text);
  digits.text = take_digits(text);
  digits.point = static_cast<std::int64_t>(digits.text.size());
  if (take(text, ".")) {
    digits.text += take_digits(text);
  }
  const std::optional<std::int64_t> exponent = take_exponent(text);
  if (digits.text.empty() || !exponent || !text.empty()) {
    return std::nullopt;
  }
  digits.point += *exponent;
  return digits;
}

std::int64_t places_in(std::int64_t scale) {
  std::int64_t places = 0;
  for (; scale > 1; scale /= base) {
    ++places;
  }
  return places;
}

}  // namespace

std::optional<Decimal> parse_decimal(std::string_view text, std::int64_t scale) {
  const std::optional<Digits> digits = split(trimmed(text));
  if (!digits) {
    return std::nullopt;
  }
  const std::int64_t kept = digits->point + places_in(scale);
  Decimal result;
  std::int64_t position = 0;
  for (const char digit : digits->text) {
    if (position < kept) {
      result.raw = append_digit(result.raw, digit);
    } else {
      result.rounded = result.rounded || digit != '0';
      result.raw += position == kept && digit >= '5' ? 1 : 0;
    }
    ++position;
  }
  for (; position < kept && result.raw > 0 && result.raw < Decimal::huge; ++position) {
    result.raw = append_digit(result.raw, '0');
  }
  result.raw = digits->negative ? -result.raw : result.raw;
  return result;
}

std::string decimal_text(std::int64_t raw, std::int64_t scale) {
  std::string text = (raw < 0 ? "-" : "") + std::to_string(std::abs(raw / scale));
  const std::int64_t fraction = std::abs(raw % scale);
  if (fraction != 0) {
    // Adding the scale gives the leading zeros, behind a 1 that becomes the point.
    std::string digits = std::to_string(scale + fraction);
    digits.front() = '.';
    text += digits.substr(0, digits.find_last_not_of('0') + 1);
  }
  return text;
}

}  // namespace cataclysm
