#include "studies/ablation.hpp"

#include <algorithm>
#include <utility>

#include "faults.hpp"
#include "studies/piece_groups.hpp"

namespace cataclysm::sim {
namespace {

std::vector<Piece> chosen_pieces(const Rules& rules, const std::vector<std::string>& only) {
  return only.empty() ? pieces_of(rules)
                      : cli::located("--only", [&] { return pieces_named(rules, only); });
}

// Subtracted from 0, so that a worth of 0 has no sign.
Estimate negated(const Estimate& estimate) {
  Estimate opposite{0 - estimate.value};
  if (estimate.interval) {
    opposite.interval = {0 - estimate.interval->high, 0 - estimate.interval->low};
  }
  return opposite;
}

void rank(Ablation& result, const Measure& measure) {
  for (Ablation::Entry& entry : result.entries) {
    const Estimate difference = result.effects.each[entry.effect].pairs.difference();
    entry.worth = entry.treatment == Ablation::Treatment::ban ? negated(difference) : difference;
  }
  const auto order_of = [&measure](const Ablation::Entry& entry) {
    return std::pair(measure.more_is_better ? -entry.worth.value : entry.worth.value, entry.effect);
  };
  std::sort(result.entries.begin(), result.entries.end(),
            [&](const auto& a, const auto& b) { return order_of(a) < order_of(b); });
}

}  // namespace

std::vector<Ablation::Entry> plan_ablation(const Rules& rules, const std::vector<std::string>& only,
                                           std::optional<Ablation::Treatment> treatment) {
  using enum Ablation::Treatment;
  std::vector<Ablation::Entry> plan;
  for (const Piece& piece : chosen_pieces(rules, only)) {
    if (!piece.banned && treatment != grant) {
      plan.push_back({piece, ban, plan.size()});
    }
    if (!piece.at_hand && treatment != ban) {
      plan.push_back({piece, grant, plan.size()});
    }
  }
  if (plan.empty()) {
    throw InputError("--try", treatment == ban ? "each of these pieces is banned already"
                                               : "each of these pieces is there from the start");
  }
  return plan;
}

Ablation ablate(Lab& lab, const Question& question, std::vector<Ablation::Entry> plan) {
  Ablation result{std::move(plan)};
  std::vector<Variant> variants;
  variants.reserve(result.entries.size());
  for (const Ablation::Entry& entry : result.entries) {
    cli::Recipe change;
    (entry.treatment == Ablation::Treatment::ban ? change.bans : change.grants) = {entry.piece.id};
    variants.push_back({cli::describe_change({}, change), question.setup.altered(change)});
  }
  result.effects = measure_effects(lab, question, std::move(variants));
  if (result.effects.seeds.count > 0) {
    rank(result, question.measure);
  }
  return result;
}

}  // namespace cataclysm::sim
