// Every use of nlohmann/json in the simulator is here, since its header is slow to compile.

#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "report/replay_report.hpp"
#include "report/run_report.hpp"
#include "report/trace_table.hpp"

namespace cataclysm::sim {
namespace {

using Json = nlohmann::ordered_json;

// A path need not be UTF-8, and is no reason to lose a result.
std::string to_text(const Json& document) {
  return document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// To six places: the last digits of a quantile depend on the platform's maths library.
Json to_json(const std::optional<Interval>& interval) {
  constexpr double places = 1e6;
  const auto rounded = [](double value) { return std::round(value * places) / places; };
  return interval ? Json::array({rounded(interval->low), rounded(interval->high)}) : Json();
}

Json to_json(const Mean& mean) {
  return {{"mean", mean.value()}, {"ci95", to_json(mean.interval())}};
}

Json days_of(const Summary& summary) {
  Json days = to_json(summary.days);
  const double median = summary.median_days();
  days["median"] = median == std::floor(median) ? Json(std::llround(median)) : Json(median);
  days["min"] = summary.shortest().days;
  days["max"] = summary.longest().days;
  for (const auto& [length, count] : summary.by_days) {
    days["histogram"][std::to_string(length)] = count.runs;
  }
  return days;
}

Json rates_of(const Summary& summary) {
  Json rates;
  for (const Outcome outcome : endings) {
    const std::int64_t runs = summary.outcomes[outcome];
    rates[key_of(outcome)] = {
        {"mean", static_cast<double>(runs) / static_cast<double>(summary.runs)},
        {"ci95", to_json(wilson_interval(runs, summary.runs))}};
  }
  return rates;
}

Json examples_of(const Summary& summary) {
  return {{"shortest", summary.shortest().seed},
          {"median", summary.median().seed},
          {"longest", summary.longest().seed}};
}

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

std::string to_json(const RunReport& report) {
  const Summary& summary = report.summary;
  const bool any = summary.runs > 0;
  Json outcomes;
  for (const Outcome outcome : endings) {
    outcomes[key_of(outcome)] = summary.outcomes[outcome];
  }
  return to_text({{"rules", report.rules},
                  {"set", report.overrides},
                  {"policy", report.policy},
                  {"seed", report.seeds.first},
                  {"runs", summary.runs},
                  {"partial", report.partial()},
                  {"ticks", summary.ticks},
                  {"digest", to_string(summary.digest)},
                  {"days", any ? days_of(summary) : Json()},
                  {"banished", any ? to_json(summary.banished) : Json()},
                  {"outcomes", outcomes},
                  {"outcome_rates", any ? rates_of(summary) : Json()},
                  {"example_seeds", any ? examples_of(summary) : Json()},
                  {"stalled_seeds", summary.stalled_seeds}});
}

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
