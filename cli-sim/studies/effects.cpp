#include "studies/effects.hpp"

#include <utility>

namespace cataclysm::sim {
namespace {

void mark_clear(std::vector<Effect>& effects) {
  std::vector<double> p_values;
  p_values.reserve(effects.size());
  for (const Effect& effect : effects) {
    p_values.push_back(effect.pairs.p_value());
  }
  const std::vector<bool> survivors = survive_correction(p_values);
  for (std::size_t index = 0; index < effects.size(); ++index) {
    effects[index].clear = survivors[index];
  }
}

}  // namespace

Effects measure_effects(Lab& lab, const Question& question, std::vector<Variant> variants,
                        Precision precision, std::optional<std::size_t> base_among) {
  const std::size_t count = variants.size();
  const std::size_t base = base_among.value_or(count);
  if (!base_among) {
    variants.push_back({std::string(base_label), question.setup});
  }
  variants[base].detail = Detail::chronicle;

  const bool paired = question.measure.kind != Measure::Kind::median;
  std::vector<Query> queries;
  queries.reserve(variants.size());
  for (std::size_t index = 0; index < variants.size(); ++index) {
    queries.push_back({.measure = question.measure,
                       .variant = index,
                       .relation = paired ? Query::Relation::minus : Query::Relation::alone,
                       .reference = base,
                       .precision = precision});
  }
  Evaluation evaluation = lab.evaluate(variants, std::move(queries), question.sampling);

  Effects effects{.seeds = evaluation.seeds};
  if (evaluation.seeds.count == 0) {
    return effects;
  }
  effects.base = evaluation.findings[base].sample.estimate();
  effects.base_summary = evaluation.summaries[base];
  for (std::size_t index = 0; index < count; ++index) {
    const Summary& summary = evaluation.summaries[index];
    effects.each.push_back({.recipe = variants[index].setup.recipe(),
                            .measured = evaluation.findings[index].sample.estimate(),
                            .pairs = evaluation.findings[index].pairs,
                            .identical = summary.digest == effects.base_summary.digest,
                            .median_run = summary.median(),
                            .days = summary.days.estimate(),
                            .win_rate = summary.win_rate()});
  }
  mark_clear(effects.each);
  return effects;
}

}  // namespace cataclysm::sim
