#include "studies/goals.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

namespace cataclysm::sim {
namespace {

std::size_t place_among(std::vector<Variant>& variants, const cli::Setup& setup) {
  const auto found = std::find_if(variants.begin(), variants.end(), [&](const Variant& variant) {
    return variant.setup.recipe() == setup.recipe();
  });
  if (found != variants.end()) {
    return static_cast<std::size_t>(found - variants.begin());
  }
  variants.push_back({cli::describe(setup.recipe()), setup});
  return variants.size() - 1;
}

void check_together(Lab& lab, const std::vector<GoalResult*>& results, const Sampling& sampling) {
  std::vector<Variant> variants;
  std::vector<Query> queries;
  for (const GoalResult* result : results) {
    const Goal& goal = result->goal;
    const std::size_t own = place_among(variants, goal.setup);
    const std::size_t other = goal.reference ? place_among(variants, *goal.reference) : own;
    queries.push_back({goal.measure, own, goal.relation, other});
  }

  const Evaluation evaluation = lab.evaluate(variants, queries, sampling);
  for (std::size_t index = 0; index < results.size() && evaluation.seeds.count > 0; ++index) {
    GoalResult& result = *results[index];
    const Finding& finding = evaluation.findings[index];
    result.seeds = evaluation.seeds;
    result.measured = finding.estimate();
    result.median_run = evaluation.summaries[finding.query.variant].median();
    result.left_open = (result.goal.highest && finding.own_is_lower_bound) ||
                       (result.goal.lowest && finding.reference_is_lower_bound);
  }
}

}  // namespace

std::string describe(const Goal& goal) {
  const cli::Recipe& recipe = goal.setup.recipe();
  std::string text = fmt::format("{}: {}", cli::describe(recipe), goal.measure.name);
  if (goal.reference) {
    text += fmt::format(", {} that with {}",
                        goal.relation == Query::Relation::minus ? "less" : "divided by",
                        cli::describe_change(recipe, goal.reference->recipe()));
  }
  return text;
}

bool GoalResult::is_close() const {
  if (!measured || !measured->interval) {
    return false;
  }
  const auto straddles = [interval = *measured->interval](std::optional<double> bound) {
    return bound && interval.low < *bound && *bound < interval.high;
  };
  return straddles(goal.lowest) || straddles(goal.highest);
}

bool all_hold(const std::vector<GoalResult>& results) {
  return std::all_of(results.begin(), results.end(), std::mem_fn(&GoalResult::holds));
}

std::vector<GoalResult> check_goals(Lab& lab, const std::vector<Goal>& goals,
                                    const Sampling& sampling) {
  std::vector<GoalResult> results;
  results.reserve(goals.size());
  std::map<std::int64_t, std::vector<GoalResult*>> by_runs;
  for (const Goal& goal : goals) {
    results.push_back({goal});
    by_runs[goal.runs.value_or(sampling.seeds.count)].push_back(&results.back());
  }
  for (const auto& [runs, together] : by_runs) {
    check_together(lab, together, {{sampling.seeds.first, runs}, sampling.target_error});
  }
  return results;
}

}  // namespace cataclysm::sim
