#include "studies/ablation.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "faults.hpp"

namespace cataclysm::sim {
namespace {

std::vector<Piece> chosen_pieces(const Rules& rules, const std::vector<std::string>& only) {
  std::set<std::string> ids;
  cli::Faults faults;
  for (const std::string& name : only) {
    faults.attempt([&] { ids.insert(find_piece(rules, name).id); }, "--only");
  }
  faults.raise();
  std::vector<Piece> pieces = pieces_of(rules);
  std::erase_if(pieces,
                [&](const Piece& piece) { return !ids.empty() && !ids.contains(piece.id); });
  return pieces;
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

Ablation ablate(Lab& lab, const Question& question, const std::vector<std::string>& only) {
  Ablation result;
  std::vector<Variant> variants;
  const auto add = [&](const Piece& piece, Ablation::Treatment how, const cli::Recipe& change) {
    result.entries.push_back({piece, how, variants.size()});
    variants.push_back({cli::describe_change({}, change), question.setup.altered(change)});
  };
  for (const Piece& piece : chosen_pieces(question.setup.rules(), only)) {
    if (!piece.banned) {
      add(piece, Ablation::Treatment::ban, {.bans = {piece.id}});
    }
    if (!piece.at_hand) {
      add(piece, Ablation::Treatment::grant, {.grants = {piece.id}});
    }
  }
  result.effects = measure_effects(lab, question, std::move(variants));
  if (result.effects.seeds.count > 0) {
    rank(result, question.measure);
  }
  return result;
}

}  // namespace cataclysm::sim
