#include "studies/goals.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "studies/archive.hpp"

namespace cataclysm::sim {
namespace {

bool is_lower(const Estimate& a, const Estimate& b) {
  return a.value < b.value;
}

class Checker {
 public:
  Checker(Lab& lab, std::vector<std::string> contenders, const Sampling& sampling)
      : archive_(lab), sampling_(sampling), check_{.contenders = std::move(contenders)} {}

  Check check(const std::vector<Goal>& goals) {
    check_.results.reserve(goals.size());
    std::map<std::int64_t, std::vector<GoalResult*>> by_runs;
    for (Goal goal : goals) {
      const std::int64_t runs = goal.runs.value_or(sampling_.seeds.count);
      settle(goal, runs);
      check_.results.push_back({std::move(goal)});
      by_runs[runs].push_back(&check_.results.back());
    }
    for (const auto& [runs, together] : by_runs) {
      check_together(together, runs);
    }
    return std::move(check_);
  }

 private:
  Sampling sampling_of(std::int64_t runs) const {
    return {{sampling_.seeds.first, runs}, sampling_.target_error};
  }

  /// Empty if it was interrupted at once.
  std::vector<Estimate> scores_of(const std::vector<Party>& parties, const Measure& measure,
                                  std::int64_t runs) {
    std::vector<Request> requests;
    requests.reserve(parties.size());
    for (const Party& party : parties) {
      requests.push_back({measure, &party.setup});
    }
    Sampling sampling = sampling_of(runs);
    sampling.steers = true;
    const Evaluation evaluation = archive_.evaluate(requests, sampling);
    std::vector<Estimate> scores;
    for (std::size_t index = 0; index < parties.size() && evaluation.seeds.count > 0; ++index) {
      scores.push_back(evaluation.findings[index].sample.estimate());
    }
    return scores;
  }

  const Contest& contest_in(const cli::Setup& arena) {
    for (const Contest& contest : check_.contests) {
      if (contest.arena.recipe() == arena.recipe()) {
        return contest;
      }
    }
    std::vector<Party> parties;
    parties.reserve(check_.contenders.size());
    for (const std::string& policy : check_.contenders) {
      parties.push_back({arena.altered({.policy = policy})});
    }
    Contest contest{arena, default_measure(arena.rules())};
    contest.scores = scores_of(parties, contest.measure, sampling_.seeds.count);
    const auto best = std::max_element(contest.scores.begin(), contest.scores.end(), is_lower);
    contest.winner = static_cast<std::size_t>(best - contest.scores.begin());
    return check_.contests.emplace_back(std::move(contest));
  }

  void choose_policy(Party& party) {
    if (party.arena) {
      party = {party.setup.altered({.policy = check_.contenders[contest_in(*party.arena).winner]})};
    }
  }

  void settle(Goal& goal, std::int64_t runs) {
    if (goal.spread.empty()) {
      choose_policy(goal.own);
      if (goal.reference) {
        choose_policy(*goal.reference);
      }
      return;
    }
    for (Party& party : goal.spread) {
      choose_policy(party);
    }
    const std::vector<Estimate> scores = scores_of(goal.spread, goal.measure, runs);
    const auto [lowest, highest] = std::minmax_element(scores.begin(), scores.end(), is_lower);
    goal.own = goal.spread[static_cast<std::size_t>(highest - scores.begin())];
    goal.reference = goal.spread[static_cast<std::size_t>(lowest - scores.begin())];
  }

  void check_together(const std::vector<GoalResult*>& results, std::int64_t runs) {
    std::vector<Request> requests;
    requests.reserve(results.size());
    for (const GoalResult* result : results) {
      const Goal& goal = result->goal;
      requests.push_back({goal.measure, &goal.own.setup, goal.relation,
                          goal.reference ? &goal.reference->setup : nullptr});
    }
    const Evaluation evaluation = archive_.evaluate(requests, sampling_of(runs));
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

  Archive archive_;
  Sampling sampling_;
  Check check_;
};

}  // namespace

bool Goal::allows(double value) const {
  const bool too_low = lowest && (lowest->strict ? value <= lowest->value : value < lowest->value);
  const bool too_high =
      highest && (highest->strict ? value >= highest->value : value > highest->value);
  return !too_low && !too_high;
}

std::string Goal::full_name() const {
  if (name.empty()) {
    return describe(*this);
  }
  return each.empty() ? name : name + ": " + each;
}

std::string describe(const Goal& goal) {
  const cli::Recipe& recipe = goal.own.setup.recipe();
  std::string text = fmt::format("{}: {}", cli::describe(recipe), goal.measure.name);
  if (!goal.reference) {
    return text;
  }
  const cli::Recipe& other = goal.reference->setup.recipe();
  const std::string added = cli::describe_change(recipe, other);
  const std::string dropped = cli::describe_change(other, recipe);
  std::string whose = "that with " + added;
  if (added.empty()) {
    whose = dropped.empty() ? "itself" : "that without " + dropped;
  }
  return fmt::format("{}, {} {}", text,
                     goal.relation == Query::Relation::minus ? "less" : "divided by", whose);
}

bool GoalResult::is_close() const {
  if (!measured || !measured->interval) {
    return false;
  }
  const auto straddles = [interval = *measured->interval](std::optional<Bound> bound) {
    return bound && interval.low < bound->value && bound->value < interval.high;
  };
  return straddles(goal.lowest) || straddles(goal.highest);
}

bool Check::all_hold() const {
  return std::all_of(results.begin(), results.end(), std::mem_fn(&GoalResult::holds));
}

Check check_goals(Lab& lab, const std::vector<Goal>& goals,
                  const std::vector<std::string>& contenders, const Sampling& sampling) {
  return Checker(lab, contenders, sampling).check(goals);
}

}  // namespace cataclysm::sim
