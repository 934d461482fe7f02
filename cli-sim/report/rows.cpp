#include "report/rows.hpp"

#include <fmt/core.h>

#include "cataclysm/seed.hpp"

namespace cataclysm::sim {

std::string row_for(const Rules& rules, const RunResult& result, std::string_view variant) {
  return fmt::format(
      "{},{},{},{},{},{},{},{},{}\n", to_string(result.seed), result.days, key_of(result.outcome),
      result.banished, result.ticks, to_string(result.hash), result.lore,
      result.last_raid ? csv_text(rules.of(*result.last_raid).name) : "", csv_text(variant));
}

std::string csv_text(std::string_view text) {
  const bool looks_like_formula = text.find_first_of("=+-@\t\r") == 0;
  if (!looks_like_formula && text.find_first_of(",;\"\r\n") == std::string_view::npos) {
    return std::string(text);
  }
  std::string field = looks_like_formula ? "\"'" : "\"";
  for (const char c : text) {
    field.append(c == '"' ? 2 : 1, c);
  }
  return field + "\"";
}

}  // namespace cataclysm::sim
