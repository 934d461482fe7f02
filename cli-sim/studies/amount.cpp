#include "studies/amount.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "cataclysm/decimal.hpp"
#include "cataclysm/errors.hpp"
#include "cataclysm/fixed.hpp"
#include "cataclysm/spelling.hpp"

namespace cataclysm::sim {

Amount parse_amount(std::string_view text) {
  const std::optional<Decimal> number = parse_decimal(trimmed(text), Amount::scale);
  if (!number) {
    const bool has_comma = text.find(',') != std::string_view::npos;
    throw InputError("", fmt::format(R"(expected a number, got "{}"{})", text,
                                     has_comma ? " (write decimals with a point)" : ""));
  }
  return {number->raw};
}

std::string to_string(Amount amount) {
  return decimal_text(amount.raw, Amount::scale);
}

double to_double(Amount amount) {
  return static_cast<double>(amount.raw) / Amount::scale;
}

Amount rounded(Amount amount, Amount step) {
  const std::int64_t steps = (std::abs(amount.raw) + step.raw / 2) / step.raw;
  return step * (amount.raw < 0 ? -steps : steps);
}

Amount round_step(Amount amount, Amount finest) {
  Amount power{1};
  while (power <= amount / 10) {
    power = power * 10;
  }
  Amount step = power;
  for (const int times : {2, 5}) {
    step = power * times <= amount ? power * times : step;
  }
  return std::max(step, finest);
}

}  // namespace cataclysm::sim
