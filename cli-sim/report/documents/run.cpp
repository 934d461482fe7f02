#include <algorithm>

#include <fmt/format.h>

#include "report/answers.hpp"
#include "report/documents/parts.hpp"
#include "report/documents/portrait.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::int64_t most_histogram_rows = 30;

std::vector<double> runs_in(const Bins& bins, const Summary& summary) {
  std::vector<double> runs(bins.count);
  for (const auto& [days, alike] : summary.by_days) {
    runs[bins.of(days)] += static_cast<double>(alike.runs);
  }
  return runs;
}

Block histogram_table(const Summary& summary) {
  const Bins bins(summary.shortest().days, summary.longest().days, most_histogram_rows);
  Table table{{{"Days"}, {"Runs"}, {"", Table::Kind::bar}}};
  std::int64_t from = bins.first;
  for (const double runs : runs_in(bins, summary)) {
    const std::string days =
        bins.span == 1 ? std::to_string(from) : fmt::format("{}-{}", from, from + bins.span - 1);
    table.rows.push_back({{days}, {grouped(static_cast<std::int64_t>(runs))}, {.bar = runs}});
    from += bins.span;
  }
  scale_bars(table);
  return {.content = table, .shown = Shown::on_terminal};
}

Block histogram_chart(const Summary& summary) {
  const Bins bins(summary.shortest().days, summary.longest().days, most_columns);
  const ColumnChart chart{
      .x = {"Days survived", Scale::whole},
      .y = {"Runs", Scale::whole},
      .first_x = bins.first,
      .span = bins.span,
      .layers = {{"Runs", runs_in(bins, summary)}},
      .x_mark = Mark{fmt::format("Mean {:.1f}", summary.days.value()), summary.days.value()}};
  return {.content = chart, .title = "How long runs last"};
}

Block causes_table(const Summary& summary) {
  Table table{{{"How it ended", Table::Kind::text},
               {"Runs"},
               {"Share"},
               {"95% interval", Table::Kind::text},
               {"", Table::Kind::bar}}};
  for (const Outcome outcome : endings) {
    const std::int64_t runs = summary.outcomes[outcome];
    if (outcome != Outcome::stalled || runs > 0) {
      const Notation notation(outcome_rate(outcome));
      const Estimate rate = rate_of(runs, summary.runs);
      table.rows.push_back({{std::string(describe(outcome))},
                            {grouped(runs)},
                            {notation.value(rate.value)},
                            {notation.interval(rate), Tone::faint},
                            {.bar = rate.value}});
    }
  }
  return {.content = table, .title = "What ends them"};
}

Headlines headlines_of(const Measure& asked, const RunTotals& runs) {
  Headlines headlines;
  const auto add = [&headlines](const Measure& measure, const Estimate& estimate) {
    headlines.items.push_back(Notation(measure, estimate).headline(measure.label, estimate));
  };
  add(asked, runs.measured);
  for (const auto& [name, mean] :
       {std::pair{"days", &runs.summary.days}, std::pair{"banished", &runs.summary.banished}}) {
    if (const Measure measure = find_measure(name); measure.name != asked.name) {
      add(measure, mean->estimate());
    }
  }
  return headlines;
}

std::string answer_of(const cli::Recipe& recipe, const Summary& summary) {
  const Estimate days = summary.days.estimate();
  const Outcome commonest = *std::max_element(
      endings.begin(), endings.end(),
      [&summary](Outcome a, Outcome b) { return summary.outcomes[a] < summary.outcomes[b]; });
  return fmt::format("{} survives {}, with a median of {}. {} in {} of runs.", recipe.policy,
                     Notation(find_measure("days"), days).size(days), summary.median_days().value,
                     describe(commonest),
                     percent(rate_of(summary.outcomes[commonest], summary.runs).value));
}

Block dead_rules(const Policy& policy, const Summary& summary) {
  std::vector<std::string> dead;
  const std::vector<RuleDescription> rules = policy.rule_descriptions();
  for (std::size_t index = 0; index < summary.rule_counts.size(); ++index) {
    if (summary.rule_counts[index] == 0) {
      dead.push_back(fmt::format("{} ({})", rules[index].place, rules[index].action));
    }
  }
  const std::string text = dead.empty() ? "" : "Rules never taken: " + listed(dead);
  return {.content = Paragraph{text, Tone::warning}, .shown = Shown::on_terminal};
}

}  // namespace

Document document_of(const Inquiry& inquiry, const RunTotals& runs) {
  const cli::Setup& setup = inquiry.question.setup;
  const cli::Recipe& recipe = setup.recipe();
  const Summary& summary = runs.summary;
  const Watchlist examples{{watch_item(inquiry, "Shortest", recipe, summary.shortest()),
                            watch_item(inquiry, "Median", recipe, summary.median()),
                            watch_item(inquiry, "Longest", recipe, summary.longest())}};

  Document document = begin_document(
      inquiry, fmt::format("How long does {} last, and what ends it?", recipe.policy));
  document.answer = {answer_of(recipe, summary)};
  document.sections.front().blocks = {
      {headlines_of(inquiry.question.measure, runs)},
      histogram_table(summary),
      histogram_chart(summary),
      causes_table(summary),
      dead_rules(*setup.scenario().policy, summary),
      watch_block(examples, "The first seed of each length."),
  };
  add_portrait(document, {{"", setup, summary}});
  return document;
}

}  // namespace cataclysm::sim
