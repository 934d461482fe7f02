#include <algorithm>

#include <fmt/core.h>

#include "report/answers.hpp"
#include "report/documents/parts.hpp"
#include "report/documents/portrait.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

bool is_flat(const Tuning& tuning) {
  return std::all_of(tuning.trials.begin(), tuning.trials.end(), [&](const Tuning::Trial& trial) {
    return trial.measured.value == tuning.found.measured.value;
  });
}

Paragraph answer_of(const Tuning& tuning, const Notation& levels) {
  const std::string found = tuning.knob.set_to(tuning.found.value);
  const std::string fresh = tuning.confirmation ? levels.size(*tuning.confirmation) : "";
  switch (tuning.verdict) {
    case Tuning::Verdict::confirmed:
      return {fmt::format("{} gives {} on fresh seeds, which is within error of the target.", found,
                          fresh)};
    case Tuning::Verdict::unconfirmed:
      return {fmt::format("{} came nearest, but gives {} on fresh seeds. More --runs would tell "
                          "whether that is luck.",
                          found, fresh),
              Tone::warning};
    case Tuning::Verdict::jumps:
      return {
          fmt::format("No value gives it: the result jumps from {} at {} to {} at {}. The nearer, "
                      "{}, gives {} on fresh seeds.",
                      levels.value(tuning.found.measured.value), to_string(tuning.found.value),
                      levels.value(tuning.neighbour->measured.value),
                      to_string(tuning.neighbour->value), found, fresh),
          Tone::warning};
    case Tuning::Verdict::out_of_reach:
      return {
          fmt::format("No value tried from {} to {} gives it. The nearest, {}, gives {} on fresh "
                      "seeds.",
                      to_string(tuning.grid.low), to_string(tuning.grid.high), found, fresh),
          Tone::bad};
    case Tuning::Verdict::interrupted:
      break;
  }
  return {fmt::format("{} is the nearest so far, and has not been confirmed.", found),
          Tone::warning};
}

Block headlines_of(const Tuning& tuning, const Notation& levels) {
  Headlines headlines{
      {{tuning.knob.key, to_string(tuning.found.value), "", "now " + to_string(tuning.knob.value)},
       levels.headline("In the search", tuning.found.measured)}};
  if (tuning.confirmation) {
    headlines.items.push_back(
        levels.headline("On fresh " + describe(tuning.fresh_seeds), *tuning.confirmation));
  }
  return {headlines};
}

Block curve_of(const Tuning& tuning, const Measure& measure, const Notation& levels) {
  LineChart chart{.x = axis_of(tuning.knob),
                  .y = levels.axis(measure.label),
                  .curves = {{measure.label}},
                  .from_zero = false,
                  .x_mark = Mark{to_string(tuning.found.value), to_double(tuning.found.value)},
                  .y_mark = Mark{"Target", tuning.target}};
  for (const Tuning::Trial& trial : tuning.trials) {
    chart.curves.front().points.push_back({to_double(trial.value), trial.measured});
  }
  return {chart, "The search",
          "Each point is a value tried, and the band its 95% interval. " + meaning_of(tuning.knob)};
}

Block table_of(const Tuning& tuning, const Measure& measure, const Notation& levels) {
  using enum Table::Kind;
  Table table{{{tuning.knob.key}, {measure.label}, {"", text}, {"", text}}};
  for (const Tuning::Trial& trial : tuning.trials) {
    const Tone tone = trial.value == tuning.found.value ? Tone::strong : Tone::plain;
    const std::optional<Interval>& interval = trial.measured.interval;
    table.rows.push_back(
        {{to_string(trial.value), tone},
         {levels.value(trial.measured.value), tone},
         {levels.margin(trial.measured), Tone::faint},
         {interval && interval->contains(tuning.target) ? "within error of the target" : "",
          Tone::good}});
  }
  return {table, "Values tried"};
}

}  // namespace

Document document_of(const Inquiry& inquiry, const Tuning& tuning) {
  const Measure& measure = inquiry.question.measure;
  const Notation levels(measure, tuning.found.measured);
  Document document =
      begin_document(inquiry,
                     fmt::format("Which value of {} brings {} to {}?", tuning.knob.key,
                                 measure.phrase, levels.value(tuning.target)),
                     counted(std::ssize(tuning.trials), "value"));
  document.answer = answer_of(tuning, levels);
  if (is_flat(tuning)) {
    document.warnings.push_back(
        fmt::format("Every value of {} that was tried gives the same result.", tuning.knob.key));
  }
  if (tuning.crossings > 1) {
    document.warnings.emplace_back(
        "The result crosses the target more than once in this range. This is the crossing nearest "
        "the present value; sweep shows them all.");
  }
  std::vector<Block>& blocks = document.sections.front().blocks;
  blocks = {headlines_of(tuning, levels), curve_of(tuning, measure, levels),
            table_of(tuning, measure, levels)};
  if (tuning.confirmation) {
    const Watchlist list{
        {watch_item(inquiry, "Median", tuning.setup->recipe(), tuning.summary.median())}};
    blocks.push_back(watch_block(list, "A median run at the value found."));
    add_portrait(document, {{"", *tuning.setup, tuning.summary}},
                 "the game with " + tuning.knob.set_to(tuning.found.value));
  }
  return document;
}

}  // namespace cataclysm::sim
