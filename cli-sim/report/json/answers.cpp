#include "report/answers.hpp"

#include "report/json/parts.hpp"

namespace cataclysm::sim {
namespace {

/// What a measure's estimate is called.
const char* statistic_of(const Measure& measure) {
  return measure.kind == Measure::Kind::median ? "median" : "mean";
}

Json measured_json(const Inquiry& inquiry, const Estimate& estimate) {
  return json_of(estimate, statistic_of(inquiry.question.measure));
}

/// Whole numbers stay whole, so that a script can hand any value back to --set.
Json number_of(Amount amount) {
  return Json::parse(to_string(amount));
}

Json range_of(const Grid& grid) {
  return {
      {"from", number_of(grid.low)}, {"to", number_of(grid.high)}, {"step", number_of(grid.step)}};
}

Json bound_json(const std::optional<Bound>& bound) {
  return bound ? Json(bound->value) : Json();
}

std::string answer(const Inquiry& inquiry, const Json& body) {
  Json whole = head_of(inquiry);
  whole.update(body);
  return to_text(whole);
}

Json side_json(const Comparison::Side& side) {
  Json whole = json_of(side.setup.recipe());
  whole.update(json_of(side.setup, side.summary));
  return whole;
}

/// Under the keys that `run` gives the same figures: "days", or "outcomes" and then "tower".
Json differences_of(const Comparison& comparison) {
  Json differences;
  for (const Comparison::Line& line : comparison.lines) {
    const std::string& name = line.measure.name;
    const std::string group = name.substr(0, name.find('.'));
    const std::string member = name.substr(name.find('.') + 1);
    Json& place = member == "mean" ? differences[group] : differences[group][member];
    place = difference_json(line.pairs);
    place["significant"] = line.clear;
  }
  return differences;
}

Json flips_of(const Comparison& comparison) {
  const PairedSample& pairs = comparison.lines.front().pairs;
  Json widest = Json::array();
  for (const PairedSample::Side* side : {&pairs.raised(), &pairs.lowered()}) {
    for (const Flip& flip : side->widest) {
      widest.push_back({{"seed", flip.seed}, {"a", flip.a}, {"b", flip.b}});
    }
  }
  return {{"higher", pairs.raised().count},
          {"lower", pairs.lowered().count},
          {"level", pairs.unchanged()},
          {"outcome_changed", comparison.outcomes_changed},
          {"seeds", widest}};
}

Json comparison_json(const Comparison& comparison) {
  const PairedSample& pairs = comparison.lines.front().pairs;
  return {{"a", side_json(comparison.a)},
          {"b", side_json(comparison.b)},
          {"difference", differences_of(comparison)},
          {"unpaired_difference", json_of(pairs.unpaired_difference())},
          {"flipped", flips_of(comparison)}};
}

Json effect_json(const Inquiry& inquiry, Json fields, const Effect& effect) {
  Json difference;
  if (inquiry.question.measure.kind != Measure::Kind::median) {
    difference = difference_json(effect.pairs);
    difference["significant"] = effect.clear;
  }
  fields.update({{"measured", measured_json(inquiry, effect.measured)},
                 {"difference", difference},
                 {"identical", effect.identical},
                 {"median_seed", effect.median_run.seed}});
  if (can_be_won(inquiry.question.setup.rules())) {
    fields.update({{"days", json_of(effect.days)}, {"win_rate", json_of(effect.win_rate)}});
  }
  return fields;
}

/// For a study of effects, which begins with what they are changes to.
std::string answer(const Inquiry& inquiry, const Effects& effects, const Json& rest) {
  Json body{{"base", measured_json(inquiry, effects.base)}};
  if (can_be_won(inquiry.question.setup.rules())) {
    body["days"] = json_of(effects.base_summary.days.estimate());
    body["win_rate"] = json_of(effects.base_summary.win_rate());
  }
  body.update(rest);
  return answer(inquiry, body);
}

Json goal_json(const GoalResult& result) {
  constexpr std::array relations{"alone", "minus", "divided_by"};
  const Goal& goal = result.goal;
  Json whole{{"name", goal.full_name()},
             {"variant", json_of(goal.own.setup.recipe())},
             {"measure", goal.measure.name}};
  if (goal.reference) {
    whole[relations.at(index_of(goal.relation))] = json_of(goal.reference->setup.recipe());
  }
  whole.update(json_of(result.seeds));
  whole.update({{"measured",
                 result.measured ? json_of(*result.measured, statistic_of(goal.measure)) : Json()},
                {"min", bound_json(goal.lowest)},
                {"max", bound_json(goal.highest)},
                {"holds", result.holds()},
                {"narrowly", result.is_close()},
                {"left_open", result.left_open}});
  if (goal.lowest && goal.lowest->strict) {
    whole["above"] = goal.lowest->value;
  }
  if (goal.highest && goal.highest->strict) {
    whole["below"] = goal.highest->value;
  }
  if (!goal.each.empty()) {
    whole["each"] = goal.each;
  }
  return whole;
}

Json contest_json(const Contest& contest, const std::vector<std::string>& contenders) {
  Json variant = json_of(contest.arena.recipe());
  variant["policy"] = contest.scores.empty() ? Json() : Json(contenders[contest.winner]);
  Json scores = Json::object();
  for (std::size_t index = 0; index < contest.scores.size(); ++index) {
    scores[contenders[index]] = json_of(contest.scores[index]);
  }
  return {{"variant", variant}, {"measure", contest.measure.name}, {"policies", scores}};
}

}  // namespace

std::string json_of(const Inquiry& inquiry) {
  return to_text(head_of(inquiry));
}

std::string json_of(const Inquiry& inquiry, const RunTotals& runs) {
  Json body{{"measured", measured_json(inquiry, runs.measured)}};
  body.update(json_of(inquiry.question.setup, runs.summary));
  return answer(inquiry, body);
}

std::string json_of(const Inquiry& inquiry, const Comparison& comparison) {
  return answer(inquiry, comparison_json(comparison));
}

std::string json_of(const Inquiry& inquiry, const Sweep& sweep) {
  Json axes = Json::array();
  for (const Sweep::Axis& axis : sweep.axes) {
    axes.push_back({{"key", axis.knob.key}, {"value", number_of(axis.knob.value)}});
    for (const Amount value : axis.values) {
      axes.back()["values"].push_back(number_of(value));
    }
  }
  Json cells = Json::array();
  for (const Effect& effect : sweep.cells.each) {
    Json values;
    for (const Amount value : sweep.values_in(cells.size())) {
      values[sweep.axes[values.size()].knob.key] = number_of(value);
    }
    cells.push_back(effect_json(inquiry, {{"values", values}}, effect));
  }
  return answer(inquiry, sweep.cells, {{"axes", axes}, {"cells", cells}});
}

std::string json_of(const Inquiry& inquiry, const Sensitivity& sensitivity) {
  const auto nudge_json = [&](const std::optional<Sensitivity::Nudge>& nudge) {
    return nudge ? effect_json(inquiry, {{"value", number_of(nudge->value)}},
                               sensitivity.effects.each[nudge->effect])
                 : Json();
  };
  Json figures = Json::array();
  for (const Sensitivity::Entry& entry : sensitivity.entries) {
    figures.push_back({{"key", entry.knob.key},
                       {"value", number_of(entry.knob.value)},
                       {"coarse", entry.coarse},
                       {"swing", entry.swing},
                       {"down", nudge_json(entry.down)},
                       {"up", nudge_json(entry.up)}});
  }
  return answer(inquiry, sensitivity.effects,
                {{"nudge", number_of(sensitivity.percent)},
                 {"figures", figures},
                 {"skipped", sensitivity.skipped}});
}

std::string json_of(const Inquiry& inquiry, const Ablation& ablation) {
  Json pieces = Json::array();
  for (const Ablation::Entry& entry : ablation.entries) {
    Json fields{{"id", entry.piece.id},
                {"kind", entry.piece.kind},
                {"tried", entry.treatment == Ablation::Treatment::ban ? "ban" : "grant"},
                {"worth", json_of(entry.worth)}};
    const Annals& annals = ablation.effects.base_summary.annals;
    if (const std::optional<Uptake> uptake = annals.uptake_of(entry.piece.kind, entry.piece.id)) {
      fields.update({{"offered", uptake->offered}, {"taken", uptake->taken}});
    }
    pieces.push_back(effect_json(inquiry, fields, ablation.effects.each[entry.effect]));
  }
  return answer(inquiry, ablation.effects, {{"pieces", pieces}});
}

std::string json_of(const Inquiry& inquiry, const Tuning& tuning) {
  constexpr std::array verdicts{"confirmed", "unconfirmed", "jumps", "out_of_reach", "interrupted"};
  Json trials = Json::array();
  for (const Tuning::Trial& trial : tuning.trials) {
    trials.push_back(
        {{"value", number_of(trial.value)}, {"measured", measured_json(inquiry, trial.measured)}});
  }
  Json confirmation;
  if (tuning.confirmation) {
    confirmation = json_of(tuning.fresh_seeds);
    confirmation["measured"] = measured_json(inquiry, *tuning.confirmation);
    confirmation.update(json_of(*tuning.setup, tuning.summary));
  }
  return answer(inquiry, {{"key", tuning.knob.key},
                          {"range", range_of(tuning.grid)},
                          {"target", tuning.target},
                          {"value", number_of(tuning.found.value)},
                          {"verdict", verdicts.at(index_of(tuning.verdict))},
                          {"trials", trials},
                          {"confirmation", confirmation}});
}

std::string json_of(const Inquiry& inquiry, const OptimisedPolicy& policy) {
  constexpr std::array writings{"nothing", "original_values", "found_values"};
  const Optimisation& search = policy.search;
  Json parameters = Json::array();
  for (const Dimension& dimension : search.space) {
    parameters.push_back({{"key", dimension.knob.key},
                          {"was", number_of(dimension.knob.value)},
                          {"value", number_of(search.values[parameters.size()])},
                          {"range", range_of(dimension.grid)}});
  }
  Json rounds = Json::array();
  for (const Optimisation::Round& round : search.rounds) {
    rounds.push_back({{"guess", json_of(round.guess)}, {"original", json_of(round.original)}});
  }
  Json confirmation;
  if (search.confirmation) {
    confirmation = json_of(search.confirmation->seeds);
    confirmation.update(comparison_json(*search.confirmation));
  }
  return answer(inquiry, {{"file", policy.file},
                          {"written", writings.at(index_of(policy.written))},
                          {"improved", search.improved()},
                          {"parameters", parameters},
                          {"rounds", rounds},
                          {"confirmation", confirmation}});
}

std::string json_of(const Inquiry& inquiry, const Check& check) {
  Json goals = Json::array();
  for (const GoalResult& result : check.results) {
    goals.push_back(goal_json(result));
  }
  Json body{{"holds", check.all_hold()}, {"goals", goals}};
  for (const Contest& contest : check.contests) {
    body["best"].push_back(contest_json(contest, check.contenders));
  }
  return answer(inquiry, body);
}

std::string json_of(const Catalogue& catalogue) {
  Json pieces = Json::array();
  for (const CatalogueEntry& entry : catalogue) {
    pieces.push_back({{"kind", entry.kind},
                      {"id", entry.id},
                      {"title", entry.title},
                      {"details", entry.details},
                      {"text", entry.text}});
  }
  return to_text({{"pieces", pieces}});
}

}  // namespace cataclysm::sim
