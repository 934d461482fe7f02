#include "report/json/parts.hpp"

#include <cmath>

#include <fmt/core.h>

#include "statistics/survival.hpp"

namespace cataclysm::sim {
namespace {

// The last digits of a quantile or a tail depend on the platform's maths library.

double to_six_places(double value) {
  constexpr double places = 1e6;
  return std::round(value * places) / places + 0.0;
}

Json to_four_digits(double value) {
  return Json::parse(fmt::format("{:.3e}", value));
}

Json days_of(const Summary& summary) {
  Json days = json_of(summary.days.estimate());
  const double median = summary.median_days().value;
  days["median"] = median == std::floor(median) ? Json(std::llround(median)) : Json(median);
  days["min"] = summary.shortest().days;
  days["max"] = summary.longest().days;
  for (const auto& [length, count] : summary.by_days) {
    days["histogram"][std::to_string(length)] = count.runs;
  }
  return days;
}

Json nights_json(const cli::Setup& setup, const Summary& summary) {
  Json nights = Json::array();
  for (const Night& night : nights_of(summary, setup.scenario().first_day())) {
    nights.push_back({{"night", night.number},
                      {"at_risk", night.at_risk},
                      {"defeats", night.defeats},
                      {"hazard", json_of(night.hazard)},
                      {"survival", json_of(night.survival)}});
  }
  return nights;
}

Json policy_rules_of(const cli::Setup& setup, const Summary& summary) {
  const std::vector<RuleDescription> rules = setup.scenario().policy->rule_descriptions();
  Json list = Json::array();
  for (const std::int64_t count : summary.rule_counts) {
    const RuleDescription& rule = rules[list.size()];
    list.push_back(
        {{"rule", rule.place}, {"if", rule.condition}, {"do", rule.action}, {"taken", count}});
  }
  return list;
}

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

}  // namespace

// A path need not be UTF-8, and is no reason to lose a result.
std::string to_text(const Json& document) {
  return document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json json_of(const Estimate& estimate, const char* name) {
  const std::optional<Interval>& range = estimate.interval;
  return {{name, estimate.value},
          {"ci95",
           range ? Json::array({to_six_places(range->low), to_six_places(range->high)}) : Json()}};
}

Json difference_json(const PairedSample& pairs) {
  Json difference = json_of(pairs.difference());
  difference["p"] = to_four_digits(pairs.p_value());
  return difference;
}

Json json_of(const cli::Recipe& recipe) {
  return {{"rules", text_or_null(recipe.rules)},
          {"from", text_or_null(recipe.from)},
          {"set", recipe.changes},
          {"ban", recipe.bans},
          {"grant", recipe.grants},
          {"policy", recipe.policy},
          {"skill", recipe.skill}};
}

Json json_of(const SeedRange& seeds) {
  return {{"seed", seeds.first}, {"runs", seeds.count}};
}

Json json_of(const cli::Setup& setup, const Summary& summary) {
  Json outcomes;
  Json rates;
  for (const Outcome outcome : endings) {
    outcomes[key_of(outcome)] = summary.outcomes[outcome];
    rates[key_of(outcome)] = json_of(rate_of(summary.outcomes[outcome], summary.runs));
  }
  return {{"runs", summary.runs},
          {"ticks", summary.ticks},
          {"digest", to_string(summary.digest)},
          {"days", days_of(summary)},
          {"banished", json_of(summary.banished.estimate())},
          {"outcomes", outcomes},
          {"outcome_rates", rates},
          {"example_seeds",
           {{"shortest", summary.shortest().seed},
            {"median", summary.median().seed},
            {"longest", summary.longest().seed}}},
          {"stalled_seeds", summary.stalled_seeds},
          {"nights", nights_json(setup, summary)},
          {"policy_rules", policy_rules_of(setup, summary)}};
}

Json head_of(const Inquiry& inquiry) {
  const Ledger& ledger = inquiry.ledger;
  Json stalls = Json::array();
  for (const Ledger::Stall& stall : ledger.first_stalls) {
    stalls.push_back({{"variant", stall.variant}, {"seed", stall.seed}});
  }
  Json target_error;
  if (const std::optional<double> target = inquiry.question.sampling.target_error) {
    target_error = {{"target", *target}, {"met", !ledger.missed_target_error}};
  }

  Json head{{"command", inquiry.kind}};
  head.update(json_of(inquiry.question.setup.recipe()));
  head["measure"] = inquiry.question.measure.name;
  head.update(json_of(inquiry.seeds));
  head.update({{"target_error", target_error},
               {"partial", ledger.interrupted},
               {"total_runs", ledger.runs},
               {"ticks", ledger.ticks},
               {"digest", to_string(ledger.digest)},
               {"stalls", {{"count", ledger.stalled}, {"first", stalls}}}});
  return head;
}

}  // namespace cataclysm::sim
