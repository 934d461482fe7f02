#include "studies/optimisation.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "studies/swarm.hpp"

namespace cataclysm::sim {
namespace {

/// For a range that gives no step.
constexpr std::int64_t parts_searched = 20;

Dimension advised_dimension(const Knob& knob) {
  const Amount twice = knob.value == Amount{} ? one : knob.value * 2;
  const Amount low =
      knob.lowest.value_or(std::min({Amount{}, twice, knob.highest.value_or(Amount{})}));
  const Amount high = knob.highest.value_or(std::max({Amount{}, twice, low}));
  const bool has_own_step = knob.step > parameter_step;
  return {
      knob,
      {low, high, has_own_step ? knob.step : round_step((high - low) / parts_searched, knob.step)}};
}

Dimension chosen_dimension(const Variation& variation, const std::vector<Dimension>& earlier) {
  const std::string& key = variation.knob.key;
  if (!key.starts_with(parameter_prefix) || !variation.is_range) {
    throw InputError("--vary " + key,
                     "optimise takes a range of one of the policy's parameters, as "
                     "in policy.post=0:10; tune searches the rules");
  }
  if (std::any_of(earlier.begin(), earlier.end(),
                  [&key](const Dimension& other) { return other.knob.key == key; })) {
    throw InputError("--vary", "names " + key + " twice");
  }
  return {variation.knob, variation.grid(parts_searched)};
}

Swarm swarm_over(const std::vector<Dimension>& space, Seed seed) {
  std::vector<double> start;
  Swarm::Point last;
  for (const Dimension& dimension : space) {
    start.push_back(dimension.grid.place_of(dimension.knob.value));
    last.push_back(dimension.grid.last());
  }
  return {start, last, seed};
}

class PolicySearch {
 public:
  PolicySearch(Lab& lab, const Question& question, Optimisation& result)
      : lab_(lab),
        question_(question),
        result_(result),
        swarm_(swarm_over(result.space, question.sampling.seeds.first)) {}

  void run() {
    while (std::ssize(result_.rounds) < result_.effort.rounds && !lab_.ledger().interrupted) {
      play_round();
    }
    result_.values = values_at(swarm_.centre());
    result_.found = setup_at(swarm_.centre());
  }

 private:
  void play_round() {
    const std::vector<Swarm::Point> points =
        swarm_.draw(static_cast<std::size_t>(result_.effort.candidates));
    std::vector<Variant> variants;
    for (const Swarm::Point& point : points) {
      const std::string label =
          fmt::format("round {} candidate {}", result_.rounds.size() + 1, variants.size() + 1);
      variants.push_back({label, setup_at(point)});
    }
    variants.push_back({std::string(base_label), question_.setup});
    std::vector<Query> queries;
    while (queries.size() < variants.size()) {
      queries.push_back({question_.measure, queries.size()});
    }

    const SeedRange seeds{result_.seeds[result_.seeds.count], result_.effort.trial_runs};
    const Evaluation evaluation = lab_.evaluate(variants, queries, {seeds});
    if (evaluation.interrupted) {
      return;
    }
    result_.seeds.count += seeds.count;
    result_.rounds.push_back({evaluation.findings.front().sample.estimate(),
                              evaluation.findings.back().sample.estimate()});
    swarm_.learn(ranked(points, evaluation));
  }

  std::vector<Swarm::Point> ranked(const std::vector<Swarm::Point>& points,
                                   const Evaluation& evaluation) const {
    std::vector<std::pair<double, std::size_t>> order;
    for (std::size_t index = 0; index < points.size(); ++index) {
      const double value = evaluation.findings[index].sample.estimate().value;
      order.emplace_back(question_.measure.more_is_better ? -value : value, index);
    }
    std::sort(order.begin(), order.end());
    std::vector<Swarm::Point> best_first;
    best_first.reserve(order.size());
    for (const auto& entry : order) {
      best_first.push_back(points[entry.second]);
    }
    return best_first;
  }

  std::vector<Amount> values_at(const Swarm::Point& point) const {
    std::vector<Amount> values;
    for (const std::int64_t place : point) {
      values.push_back(result_.space[values.size()].grid[place]);
    }
    return values;
  }

  cli::Setup setup_at(const Swarm::Point& point) const {
    std::vector<std::string> assignments;
    for (const Amount value : values_at(point)) {
      assignments.push_back(result_.space[assignments.size()].knob.set_to(value));
    }
    return turned(question_.setup, assignments);
  }

  Lab& lab_;
  const Question& question_;
  Optimisation& result_;
  Swarm swarm_;
};

}  // namespace

std::vector<Dimension> search_space(const cli::Setup& setup, const std::vector<Variation>& chosen) {
  std::vector<Dimension> space;
  space.reserve(chosen.size());
  for (const Variation& variation : chosen) {
    space.push_back(chosen_dimension(variation, space));
  }
  if (chosen.empty()) {
    for (const Knob& knob : parameter_knobs(setup)) {
      space.push_back(advised_dimension(knob));
    }
  }
  if (space.empty()) {
    throw InputError("--policy",
                     fmt::format(R"({} has no "parameters" to search)", setup.recipe().policy));
  }
  return space;
}

double Optimisation::gain() const {
  if (!confirmation) {
    return 0;
  }
  const Comparison::Line& line = confirmation->lines.front();
  return line.pairs.difference().value * (line.measure.more_is_better ? 1 : -1);
}

Optimisation optimise(Lab& lab, const Question& question, std::vector<Dimension> space,
                      const SearchEffort& effort) {
  Optimisation result{std::move(space), effort, {question.sampling.seeds.first, 0}};
  const Sampling& sampling = question.sampling;
  const std::int64_t confirming = sampling.target_error ? 0 : 2 * sampling.seeds.count;
  lab.expect(effort.seeds() * (effort.candidates + 1) + confirming);
  PolicySearch(lab, question, result).run();
  if (lab.ledger().interrupted) {
    return result;
  }
  const Question fresh{question.setup, question.measure, question.sampling.after(effort.seeds())};
  Comparison confirmation =
      compare(lab, fresh, {"original", question.setup}, {"optimised", *result.found});
  if (!lab.ledger().interrupted) {
    result.confirmation = std::move(confirmation);
  }
  return result;
}

}  // namespace cataclysm::sim
