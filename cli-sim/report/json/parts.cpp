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

/// Of the days survived, or with an `offset` of 1 of the floors reached.
Json lengths_of(const Summary& summary, std::int32_t offset) {
  Json days = json_of(summary.days.estimate().plus(offset));
  const double median = summary.median_days().value + offset;
  days["median"] = median == std::floor(median) ? Json(std::llround(median)) : Json(median);
  days["min"] = summary.shortest().days + offset;
  days["max"] = summary.longest().days + offset;
  for (const auto& [length, count] : summary.by_days) {
    days["histogram"][std::to_string(length + offset)] = count.runs;
  }
  return days;
}

/// `stage` is "night" or "floor".
Json stages_json(const cli::Setup& setup, const Summary& summary, const char* stage) {
  Json nights = Json::array();
  for (const Night& night : nights_of(summary, setup.scenario().first_day())) {
    nights.push_back({{stage, night.number},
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

Json wins_of(const Summary& summary) {
  if (summary.wins() == 0) {
    return {{"narrow", nullptr}, {"dominant", nullptr}, {"banished", nullptr}};
  }
  return {{"narrow", json_of(rate_of(summary.outcomes[Outcome::narrow_win], summary.wins()))},
          {"dominant", json_of(rate_of(summary.outcomes[Outcome::dominant_win], summary.wins()))},
          {"banished", json_of(summary.banished_in_wins.estimate())}};
}

Json annals_json(const Annals& annals) {
  Json whole{{"damage", Json::object()}, {"bosses", Json::object()}, {"choices", Json::array()}};
  for (const DamageSource source : all_of<DamageSource>()) {
    whole["damage"][key_of(source)] = annals.damage[source];
  }
  for (const auto& [id, boss] : annals.bosses) {
    whole["bosses"][id] = {{"met", boss.met},
                           {"banished", boss.banished},
                           {"outlasted", boss.outlasted},
                           {"attacks", boss.attacks},
                           {"answered", boss.answered}};
  }
  whole["climbs"] = {{"begun", annals.climbs.begun},
                     {"ladders", annals.climbs.ladders},
                     {"falls", annals.climbs.falls},
                     {"for_lore", annals.climbs.for_lore}};
  for (const Pick pick : all_of<Pick>()) {
    for (const auto& [id, uptake] : annals.picks[pick]) {
      Json choice{
          {"kind", key_of(pick)}, {"id", id}, {"offered", uptake.offered}, {"taken", uptake.taken}};
      if (pick == Pick::card) {
        choice["played"] = uptake.played;
      }
      whole["choices"].push_back(choice);
    }
  }
  return whole;
}

void add_campaign(Json& whole, const Rules& rules, const Summary& summary) {
  whole["hero"] = cli::hero_of(rules);
  whole["win_rate"] = json_of(summary.win_rate());
  whole["wins"] = wins_of(summary);
  for (const auto& [outcome, run] : summary.first_to_end) {
    if (is_win(outcome)) {
      whole["example_seeds"][key_of(outcome)] = run.seed;
    }
  }
  for (Json& night : whole["nights"]) {
    const auto defeats = night["defeats"].get<std::int64_t>();
    night["losses"] = summary.defeats() > 0 ? json_of(rate_of(defeats, summary.defeats())) : Json();
  }
  if (summary.annals.runs > 0) {
    whole.update(annals_json(summary.annals));
  }
}

Json example_seeds_of(const Summary& summary) {
  return {{"shortest", summary.shortest().seed},
          {"median", summary.median().seed},
          {"longest", summary.longest().seed}};
}

Json logbook_json(const Logbook& logbook) {
  Json whole{{"monsters", Json::object()}, {"items", Json::object()}};
  for (const auto& [id, foe] : logbook.monsters) {
    whole["monsters"][id] = {{"deaths", foe.deaths},
                             {"fights", foe.fights},
                             {"slain", foe.slain},
                             {"fled_from", foe.fled_from},
                             {"harm", foe.harm}};
  }
  for (const auto& [id, find] : logbook.items) {
    whole["items"][id] = {{"taken", find.taken}, {"used", find.used}, {"dropped", find.dropped}};
  }
  return whole;
}

Json ascent_json(const cli::Setup& setup, const Summary& summary) {
  Json whole{
      {"runs", summary.runs},
      {"ticks", summary.ticks},
      {"digest", to_string(summary.digest)},
      {"floors", lengths_of(summary, 1)},
      {"slain", json_of(summary.banished.estimate())},
      {"outcomes", {{"life", summary.defeats()}, {"stalled", summary.outcomes[Outcome::stalled]}}},
      {"example_seeds", example_seeds_of(summary)},
      {"stalled_seeds", summary.stalled_seeds},
      {"by_floor", stages_json(setup, summary, "floor")},
      {"policy_rules", policy_rules_of(setup, summary)}};
  if (summary.logbook.runs > 0) {
    whole["level"] = json_of(summary.level.estimate());
    whole["score"] = json_of(summary.score.estimate());
    whole.update(logbook_json(summary.logbook));
  }
  return whole;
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
  Json whole{{"rules", text_or_null(recipe.rules)},
             {"from", text_or_null(recipe.from)},
             {"set", recipe.changes},
             {"ban", recipe.bans},
             {"grant", recipe.grants},
             {"policy", recipe.policy},
             {"skill", recipe.skill}};
  if (!recipe.hero.empty()) {
    whole["hero"] = recipe.hero;
  }
  return whole;
}

Json json_of(const SeedRange& seeds) {
  return {{"seed", seeds.first}, {"runs", seeds.count}};
}

Json json_of(const cli::Setup& setup, const Summary& summary) {
  if (setup.rules().is_ascent()) {
    return ascent_json(setup, summary);
  }
  Json outcomes;
  Json rates;
  for (const Outcome outcome : endings_of(can_be_won(setup.rules()))) {
    outcomes[key_of(outcome)] = summary.outcomes[outcome];
    rates[key_of(outcome)] = json_of(rate_of(summary.outcomes[outcome], summary.runs));
  }
  Json whole{{"runs", summary.runs},
             {"ticks", summary.ticks},
             {"digest", to_string(summary.digest)},
             {"days", lengths_of(summary, 0)},
             {"banished", json_of(summary.banished.estimate())},
             {"outcomes", outcomes},
             {"outcome_rates", rates},
             {"example_seeds", example_seeds_of(summary)},
             {"stalled_seeds", summary.stalled_seeds},
             {"nights", stages_json(setup, summary, "night")},
             {"policy_rules", policy_rules_of(setup, summary)}};
  if (can_be_won(setup.rules())) {
    add_campaign(whole, setup.rules(), summary);
  }
  return whole;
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
