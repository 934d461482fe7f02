#include <algorithm>

#include <fmt/core.h>

#include "cataclysm/rules_file.hpp"

#include "report/answers.hpp"
#include "report/documents/paired.hpp"
#include "report/documents/parts.hpp"
#include "report/documents/portrait.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

/// In place of what B changes.
std::string what_a_has(const Comparison& comparison) {
  const cli::Recipe& b = comparison.b.setup.recipe();
  cli::Recipe a = comparison.a.setup.recipe();
  a.changes.clear();
  a.hero = b.hero.empty() ? "" : cli::hero_of(comparison.a.setup.rules());
  for (const std::string& change : b.changes) {
    if (const std::optional<Knob> knob = find_knob(comparison.a.setup, overridden_key(change))) {
      a.changes.push_back(knob->set_to(knob->value));
    }
  }
  const std::string text = cli::describe_change(b, a);
  return text.empty() ? "as it is" : text;
}

std::vector<Block> measures_table(const Comparison& comparison) {
  using enum Table::Kind;
  Table table{{{"", text}, {"A"}, {"B"}, {"B - A"}, {"", text}, {"", text}}};
  for (const Comparison::Line& line : comparison.lines) {
    const Estimate difference = line.pairs.difference();
    const Notation levels(line.measure, difference);
    const Notation shifts = Notation::of_differences(line.measure, difference);
    table.rows.push_back(
        {{line.measure.label},
         {levels.value(line.a.value)},
         {levels.value(line.b.value)},
         {shifts.value(difference.value), line.clear ? Tone::strong : Tone::faint},
         {fmt::format("{} {}", shifts.margin(difference), shifts.unit()), Tone::faint},
         mark_cell(line.clear)});
  }
  const std::string note = fmt::format(
      "{} marks a difference that chance does not explain; after the first row, with Holm's "
      "correction for their number.",
      clear_mark);
  return {{.content = table, .title = "Side by side", .narrow = true},
          {Paragraph{note, Tone::faint}}};
}

Block differences_chart(const Comparison& comparison) {
  const Measure& measure = comparison.lines.front().measure;
  const Histogram& differences = comparison.differences;
  const Bins bins(differences.begin()->first, differences.rbegin()->first, most_columns);
  std::vector<double> seeds(bins.count);
  for (const auto& [difference, count] : differences) {
    seeds[bins.of(difference)] += static_cast<double>(count);
  }
  const ColumnChart chart{
      .x = {measure.label + ", B less A", Scale::whole},
      .y = {"Seeds", Scale::whole},
      .first_x = bins.first,
      .span = bins.span,
      .layers = {{"Seeds", seeds}},
      .x_mark = Mark{"Mean", comparison.lines.front().pairs.difference().value}};
  return {.content = chart,
          .title = "Seed by seed",
          .caption = comparison.a.setup.rules().ascent
                         ? "Both sides climb the same floors on a seed."
                         : "Both sides meet the same nights and raiders on a seed.",
          .narrow = true};
}

Paragraph flips_summary(const Comparison& comparison) {
  const PairedSample& pairs = comparison.lines.front().pairs;
  std::string text =
      fmt::format("B is higher on {}, lower on {} and level on {}; {} came to another kind of end.",
                  counted(pairs.raised().count, "seed"), grouped(pairs.lowered().count),
                  grouped(pairs.unchanged()), grouped(comparison.outcomes_changed));
  if (const std::optional<double> gain = pairs.narrowing()) {
    text += fmt::format(" Unrelated seeds would give an interval {:.1f} times as wide.", *gain);
  }
  return {text};
}

Watchlist flips_of(const Inquiry& inquiry, const Comparison& comparison) {
  const PairedSample& pairs = comparison.lines.front().pairs;
  Watchlist list;
  for (const PairedSample::Side* side : {&pairs.raised(), &pairs.lowered()}) {
    if (!side->widest.empty()) {
      add_flip(list, inquiry, side->widest.front(), {"A", comparison.a.setup.recipe()},
               {"B", comparison.b.setup.recipe()});
    }
  }
  // This build cannot show what another played.
  for (std::size_t index = 0; comparison.a.recorded && index < list.items.size(); index += 2) {
    list.items[index].command = "# in the other build: " + list.items[index].command;
  }
  return list;
}

}  // namespace

std::string verdict_on(const Comparison& comparison, const std::string& subject) {
  const Comparison::Line& line = comparison.lines.front();
  if (comparison.a.summary.digest == comparison.b.summary.digest) {
    return subject + " has no effect: every run ends in the very same state.";
  }
  const Estimate difference = line.pairs.difference();
  const Notation levels(line.measure, difference);
  const Notation shifts = Notation::of_differences(line.measure, difference);
  if (!difference.interval) {
    return "One seed is too few to tell a difference from luck.";
  }
  if (line.pairs.unchanged() == comparison.seeds.count) {
    return fmt::format("{} alters some runs, but leaves {} as it is on every seed.", subject,
                       line.measure.phrase);
  }
  if (!line.clear && difference.margin() == 0) {
    return "These seeds are too few to tell a difference from luck.";
  }
  if (!line.clear) {
    return fmt::format("{} makes no clear difference to {}: it could be anything from {} {}.",
                       subject, line.measure.phrase, shifts.interval(difference), shifts.unit());
  }
  return fmt::format("{} {} {} by {}, from {} to {}.", subject,
                     difference.value > 0 ? "raises" : "lowers", line.measure.phrase,
                     shifts.size(difference), levels.value(line.a.value),
                     levels.value(line.b.value));
}

Block comparison_headlines(const Comparison& comparison, const std::string& a,
                           const std::string& b) {
  const Comparison::Line& line = comparison.lines.front();
  const Estimate difference = line.pairs.difference();
  const Notation levels(line.measure, difference);
  const Notation shifts = Notation::of_differences(line.measure, difference);
  const Tone tone = line.clear ? tone_of(line.measure, difference.value, true) : Tone::plain;
  return {Headlines{{levels.headline(a, line.a), levels.headline(b, line.b),
                     shifts.headline("Difference in " + shifts.unit(), difference, tone)}}};
}

Document document_of(const Inquiry& inquiry, const Comparison& comparison) {
  const std::string& change = comparison.b.label;
  Document document =
      begin_document(inquiry, fmt::format("What changes with {}?", change), "A and B");
  document.answer = {verdict_on(comparison, "The change")};

  const std::string a = comparison.a.recorded ? comparison.a.label : what_a_has(comparison);
  std::vector<Block>& blocks = document.sections.front().blocks;
  blocks = {comparison_headlines(comparison, "A: " + a, "B: " + change)};
  for (const Block& block : measures_table(comparison)) {
    blocks.push_back(block);
  }
  if (const Watchlist flips = flips_of(inquiry, comparison); !flips.items.empty()) {
    blocks.push_back(differences_chart(comparison));
    blocks.push_back({flips_summary(comparison)});
    blocks.push_back(watch_block(flips, "The seeds that flipped furthest each way."));
  }
  add_portrait(document,
               {{"A", comparison.a.setup, comparison.a.summary},
                {"B", comparison.b.setup, comparison.b.summary}},
               fmt::format("A ({}) beside B ({})", a, change));
  return document;
}

}  // namespace cataclysm::sim
