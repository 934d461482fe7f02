#include "report/rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cataclysm/seed.hpp"

#include "setup.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::string_view campaign_columns =
    ",won,entered,hero,map,bosses_banished,cards,shards,tower,life,relics";

std::string campaign_cells(const Rules& rules, const RunResult& result) {
  if (!result.last_stand) {
    const auto count = std::count(campaign_columns.begin(), campaign_columns.end(), ',');
    std::string blanks(static_cast<std::size_t>(count), ',');
    return blanks;
  }
  const LastStand& end = *result.last_stand;
  std::string relics;
  for (const RelicKind relic : end.relics) {
    relics += (relics.empty() ? "" : " ") + rules.of(relic).name;
  }
  return fmt::format(",{:d},{},{},{},{},{},{},{},{},{}", is_win(result.outcome), result.entered,
                     csv_text(cli::hero_of(rules)), csv_text(rules.of(end.map).name),
                     end.bosses_banished, end.cards, end.shards, to_string(end.tower),
                     to_string(end.life), csv_text(relics));
}

constexpr std::string_view ascent_columns = ",floors,killer,level,score";

/// A run that was read back from rows has no summit.
std::string ascent_cells(const RunResult& result) {
  if (!result.summit) {
    return fmt::format(",{},,,", result.floors());
  }
  const Summit& end = *result.summit;
  return fmt::format(",{},{},{},{}", result.floors(), csv_text(end.killer), end.level, end.score);
}

std::string mode_cells(Columns columns, const Rules& rules, const RunResult& result) {
  if (columns == Columns::ascent) {
    return ascent_cells(result);
  }
  return columns == Columns::campaign ? campaign_cells(rules, result) : "";
}

}  // namespace

std::string rows_header(Columns columns) {
  return fmt::format("seed,days,outcome,banished,ticks,hash,lore,last_raid,variant{}{}\n",
                     columns == Columns::campaign ? campaign_columns : "",
                     columns == Columns::ascent ? ascent_columns : "");
}

std::string row_for(Columns columns, const Rules& rules, const RunResult& result,
                    std::string_view variant) {
  return fmt::format("{},{},{},{},{},{},{},{},{}{}\n", to_string(result.seed), result.days,
                     key_of(result.outcome), result.banished, result.ticks, to_string(result.hash),
                     result.lore,
                     result.last_raid ? csv_text(rules.of(*result.last_raid).name) : "",
                     csv_text(variant), mode_cells(columns, rules, result));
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
