#include "cataclysm/seed.hpp"

#include <cstdint>
#include <utility>

#include "cataclysm/decimal.hpp"
#include "cataclysm/errors.hpp"

#include "core/hashing.hpp"
#include "core/text.hpp"

namespace cataclysm {

Seed parse_seed(std::string_view text) {
  const std::string_view word = trimmed(text);
  const std::optional<Decimal> number = parse_decimal(word, 1);
  // "1,000" or "1 000" is a mistyped number, and hashing it would hide the mistake.
  const bool numeric = word.find_first_not_of("0123456789+-,._' ") == std::string_view::npos;
  if (!number && !numeric) {
    return static_cast<Seed>(scramble(hash_text(lowercase(word))));
  }
  if (!number || number->rounded || !std::in_range<std::uint32_t>(number->raw)) {
    throw InputError(
        "", "a seed is a whole number from 0 to 4294967295, or a word; got " + in_quotes(text));
  }
  return static_cast<Seed>(number->raw);
}

std::string to_string(Seed seed) {
  return std::to_string(static_cast<std::uint32_t>(seed));
}

}  // namespace cataclysm
