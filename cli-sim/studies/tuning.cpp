#include "studies/tuning.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace cataclysm::sim {
namespace {

/// For a range that gives no step.
constexpr std::int64_t parts_tuned = 100;
/// The first look is at more than the ends, so that it can see a measure that rises and falls.
constexpr std::int64_t first_parts = 4;

/// Two places on the grid, with the target between their measures.
struct Bracket {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

class TargetSearch {
 public:
  TargetSearch(Lab& lab, const Question& question, Tuning& result)
      : lab_(lab), question_(question), result_(result) {}

  void run() {
    std::set<std::int64_t> first_look;
    for (std::int64_t part = 0; part <= first_parts; ++part) {
      first_look.insert(result_.grid.last() * part / first_parts);
    }
    play(first_look);
    if (tried_.empty()) {
      return;
    }
    if (const std::optional<Bracket> bracket = nearest_bracket()) {
      settle_on(narrowed(*bracket));
    } else {
      result_.found = trial_at(nearest_miss());
    }
    for (const auto& entry : tried_) {
      result_.trials.push_back(trial_at(entry.first));
    }
  }

 private:
  void play(const std::set<std::int64_t>& places) {
    std::vector<Variant> variants;
    std::vector<Query> queries;
    for (const std::int64_t place : places) {
      const std::string assignment = result_.knob.set_to(result_.grid[place]);
      queries.push_back({question_.measure, variants.size()});
      variants.push_back({assignment, turned(question_.setup, {assignment})});
    }
    const Evaluation evaluation = lab_.evaluate(variants, queries, question_.sampling);
    // A trial that was cut short would be judged against others of full length.
    if (evaluation.seeds.count == 0 || (evaluation.interrupted && !tried_.empty())) {
      return;
    }
    result_.seeds.count = std::max(result_.seeds.count, evaluation.seeds.count);
    auto finding = evaluation.findings.begin();
    for (const std::int64_t place : places) {
      tried_[place] = (finding++)->sample.estimate();
    }
  }

  double miss_at(std::int64_t place) const { return tried_.at(place).value - result_.target; }
  bool crosses(Bracket bracket) const {
    return (miss_at(bracket.low) < 0) != (miss_at(bracket.high) < 0);
  }
  Tuning::Trial trial_at(std::int64_t place) const {
    return {result_.grid[place], tried_.at(place)};
  }
  double steps_from_present(std::int64_t place) const {
    return std::abs(static_cast<double>(place) - result_.grid.place_of(result_.knob.value));
  }

  std::optional<Bracket> nearest_bracket() {
    const auto distance = [this](Bracket bracket) {
      return steps_from_present(bracket.low) + steps_from_present(bracket.high);
    };
    std::optional<Bracket> nearest;
    for (auto low = tried_.begin(); std::next(low) != tried_.end(); ++low) {
      const Bracket bracket{low->first, std::next(low)->first};
      if (crosses(bracket)) {
        ++result_.crossings;
        nearest = nearest && distance(*nearest) <= distance(bracket) ? nearest : bracket;
      }
    }
    return nearest;
  }

  Bracket narrowed(Bracket bracket) {
    while (bracket.high - bracket.low > 1 && !lab_.ledger().interrupted) {
      const auto halvings =
          std::bit_width(static_cast<std::uint64_t>(bracket.high - bracket.low - 1));
      lab_.expect(lab_.ledger().runs +
                  (static_cast<std::int64_t>(halvings) + 1) * result_.seeds.count);
      const std::int64_t middle = (bracket.low + bracket.high) / 2;
      play({middle});
      if (tried_.contains(middle)) {
        (crosses({bracket.low, middle}) ? bracket.high : bracket.low) = middle;
      }
    }
    return bracket;
  }

  void settle_on(Bracket bracket) {
    const bool low_is_nearer = std::abs(miss_at(bracket.low)) <= std::abs(miss_at(bracket.high));
    result_.found = trial_at(low_is_nearer ? bracket.low : bracket.high);
    result_.neighbour = trial_at(low_is_nearer ? bracket.high : bracket.low);
  }

  /// Of equal misses, the smallest change.
  std::int64_t nearest_miss() const {
    const auto order_of = [this](const auto& entry) {
      return std::pair(std::abs(miss_at(entry.first)), steps_from_present(entry.first));
    };
    const auto nearer = [&](const auto& a, const auto& b) { return order_of(a) < order_of(b); };
    return std::min_element(tried_.begin(), tried_.end(), nearer)->first;
  }

  Lab& lab_;
  const Question& question_;
  Tuning& result_;
  std::map<std::int64_t, Estimate> tried_;
};

Tuning::Verdict verdict_on(const Tuning& result) {
  const Estimate& searched = result.found.measured;
  const bool came_near = std::abs(searched.value - result.target) <= searched.margin();
  if (!came_near && !result.neighbour) {
    return Tuning::Verdict::out_of_reach;
  }
  const double tolerance = std::hypot(searched.margin(), result.confirmation->margin());
  if (std::abs(result.confirmation->value - result.target) <= tolerance) {
    return Tuning::Verdict::confirmed;
  }
  return came_near ? Tuning::Verdict::unconfirmed : Tuning::Verdict::jumps;
}

void confirm(Lab& lab, const Question& question, Tuning& result) {
  const std::vector<Variant> found{{"confirmation", *result.setup, Detail::chronicle}};
  Evaluation evaluation =
      lab.evaluate(found, {{question.measure}}, question.sampling.after(result.seeds.count));
  if (!evaluation.interrupted) {
    result.fresh_seeds = evaluation.seeds;
    result.confirmation = evaluation.findings[0].sample.estimate();
    result.summary = std::move(evaluation.summaries[0]);
    result.verdict = verdict_on(result);
  }
}

}  // namespace

Tuning tune(Lab& lab, const Question& question, const Variation& range, double target) {
  Tuning result{.knob = range.knob,
                .grid = range.grid(parts_tuned),
                .target = target,
                .seeds = {question.sampling.seeds.first, 0}};
  TargetSearch(lab, question, result).run();
  if (!result.trials.empty()) {
    result.setup = turned(question.setup, {result.knob.set_to(result.found.value)});
  }
  if (!lab.ledger().interrupted) {
    confirm(lab, question, result);
  }
  return result;
}

}  // namespace cataclysm::sim
