#include <fmt/core.h>

#include "report/json/parts.hpp"
#include "report/replay_report.hpp"
#include "report/trace_table.hpp"

namespace cataclysm::sim {
namespace {

Json to_json(const Parting& parting) {
  Json entry{{"agreed_at", parting.agreed_at},
             {"parted_at", parting.parted_at},
             {"resumed_at", parting.resumed_at},
             {"difference", nullptr}};
  if (parting.difference) {
    entry["difference"] = {{"field", parting.difference->path},
                           {"recorded", parting.difference->expected},
                           {"played", parting.difference->actual}};
  }
  return entry;
}

}  // namespace

std::string to_json(const Playback& played) {
  const State& state = played.game().state();
  Json partings = Json::array();
  for (const Parting& parting : played.partings()) {
    partings.push_back(to_json(parting));
  }
  return to_text({{"matches", partings.empty()},
                  {"seed", state.seed},
                  {"days", state.days_survived()},
                  {"outcome", key_of(state.outcome)},
                  {"banished", state.banished},
                  {"ticks", state.tick},
                  {"hash", to_string(played.game().hash())},
                  {"partings", partings}});
}

std::string trace_table_row(std::string_view json_line) {
  const Json line = Json::parse(json_line);
  std::string row = fmt::format("{:>7}  {:<6}", line.at("tick").get<std::int64_t>(),
                                line.at("event").get<std::string>());
  for (const auto& [key, value] : line.items()) {
    if (key != "tick" && key != "event") {
      row +=
          fmt::format(" {}={}", key, value.is_string() ? value.get<std::string>() : value.dump());
    }
  }
  return row.substr(0, row.find_last_not_of(' ') + 1);
}

}  // namespace cataclysm::sim
