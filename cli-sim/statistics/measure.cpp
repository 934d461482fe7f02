#include "statistics/measure.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/spelling.hpp"

#include "command_line.hpp"
#include "statistics/outcomes.hpp"

namespace cataclysm::sim {
namespace {

Measure survival_rate(std::int64_t nights) {
  return {.name = fmt::format("survival.{}", nights),
          .label = fmt::format("Survived night {}", nights),
          .phrase = fmt::format("the share that survives night {}", nights),
          .kind = Measure::Kind::rate,
          .of = [nights](const RunResult& run) { return run.days >= nights; },
          .settled_after = nights};
}

/// `nights` is for the one whose name holds a number.
std::vector<Measure> all_measures(std::int64_t nights) {
  using enum Measure::Kind;
  std::vector<Measure> all{
      {"days.mean", "Days survived", "mean survival", "days", mean, &RunResult::days},
      {"days.median", "Median days survived", "median survival", "days", median, &RunResult::days},
      {"banished.mean", "Raiders banished", "the mean number banished", "raiders", mean,
       &RunResult::banished},
      {"lore.mean", "Lore at the end", "mean lore at the end", "lore", mean, &RunResult::lore},
      survival_rate(nights),
  };
  for (const Outcome outcome : endings) {
    all.push_back(outcome_rate(outcome));
  }
  return all;
}

std::vector<std::string> names_of(const std::vector<Measure>& measures) {
  std::vector<std::string> names;
  names.reserve(measures.size());
  for (const Measure& measure : measures) {
    names.push_back(measure.name);
  }
  return names;
}

constexpr std::int64_t example_nights = 10;

}  // namespace

Measure find_measure(std::string_view name) {
  const std::optional<std::int64_t> number =
      cli::parse_integer(std::string(name.substr(name.rfind('.') + 1)));
  const std::vector<Measure> all = all_measures(number > 0 ? *number : example_nights);
  const std::vector<std::string> names = names_of(all);
  for (const std::string& spelling : {std::string(name), fmt::format("{}.mean", name)}) {
    const auto found = std::find(names.begin(), names.end(), match_name(spelling, names));
    if (found != names.end()) {
      return all[static_cast<std::size_t>(found - names.begin())];
    }
  }
  throw InputError("", fmt::format(R"(unknown measure "{}"; did you mean "{}"? (there are: {}))",
                                   name, nearest_name(name, names), measure_names()));
}

Measure outcome_rate(Outcome outcome) {
  return {.name = fmt::format("outcomes.{}", key_of(outcome)),
          .label = std::string(describe(outcome)),
          .phrase = outcome == Outcome::stalled
                        ? "the share of stalled runs"
                        : fmt::format("the share of {} defeats", key_of(outcome)),
          .kind = Measure::Kind::rate,
          .of = [outcome](const RunResult& run) { return run.outcome == outcome; },
          .more_is_better = false,
          .settled_after = 0};
}

std::vector<Measure> usual_measures() {
  std::vector<Measure> usual{find_measure("days"), find_measure("banished")};
  for (const Outcome outcome : endings) {
    usual.push_back(outcome_rate(outcome));
  }
  return usual;
}

std::string measure_names() {
  return fmt::format("{}", fmt::join(names_of(all_measures(example_nights)), ", "));
}

}  // namespace cataclysm::sim
