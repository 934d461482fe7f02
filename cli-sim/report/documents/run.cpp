#include <algorithm>

#include <fmt/format.h>

#include "cataclysm/spelling.hpp"

#include "report/answers.hpp"
#include "report/documents/ascent.hpp"
#include "report/documents/campaign.hpp"
#include "report/documents/parts.hpp"
#include "report/documents/portrait.hpp"
#include "report/terminal.hpp"
#include "statistics/survival.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::int64_t most_histogram_rows = 30;

/// How a run's length is told.
struct Lengths {
  const char* column;
  const char* axis;
  /// Added to the days, or the floors, that it left behind.
  std::int32_t offset;
};

constexpr Lengths days_survived{"Days", "Days survived", 0};
constexpr Lengths floors_reached{"Floor", "Floor reached", 1};

std::vector<double> runs_in(const Bins& bins, const Summary& summary) {
  std::vector<double> runs(bins.count);
  for (const auto& [days, alike] : summary.by_days) {
    runs[bins.of(days)] += static_cast<double>(alike.runs);
  }
  return runs;
}

Block histogram_table(const Summary& summary, const Lengths& lengths) {
  const Bins bins(summary.shortest().days, summary.longest().days, most_histogram_rows);
  Table table{{{lengths.column}, {"Runs"}, {"", Table::Kind::bar}}};
  std::int64_t from = bins.first + lengths.offset;
  for (const double runs : runs_in(bins, summary)) {
    const std::string days =
        bins.span == 1 ? std::to_string(from) : fmt::format("{}-{}", from, from + bins.span - 1);
    table.rows.push_back({{days}, {grouped(static_cast<std::int64_t>(runs))}, {.bar = runs}});
    from += bins.span;
  }
  scale_bars(table);
  return {.content = table, .shown = Shown::on_terminal};
}

Block histogram_chart(const Summary& summary, const Lengths& lengths) {
  const double mean = summary.days.value() + lengths.offset;
  const Bins bins(summary.shortest().days, summary.longest().days, most_columns);
  const ColumnChart chart{.x = {lengths.axis, Scale::whole},
                          .y = {"Runs", Scale::whole},
                          .first_x = bins.first + lengths.offset,
                          .span = bins.span,
                          .layers = {{"Runs", runs_in(bins, summary)}},
                          .x_mark = Mark{fmt::format("Mean {:.1f}", mean), mean}};
  return {.content = chart, .title = "How long runs last"};
}

Block causes_table(const Rules& rules, const Summary& summary) {
  Table table{{{"How it ended", Table::Kind::text},
               {"Runs"},
               {"Share"},
               {"95% interval", Table::Kind::text},
               {"", Table::Kind::bar}}};
  for (const Outcome outcome : endings_of(can_be_won(rules))) {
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

Headlines headlines_of(const Question& question, const RunTotals& runs) {
  const Measure& asked = question.measure;
  Headlines headlines;
  const auto add = [&headlines](const Measure& measure, const Estimate& estimate) {
    headlines.items.push_back(Notation(measure, estimate).headline(measure.label, estimate));
  };
  add(asked, runs.measured);
  if (can_be_won(question.setup.rules()) && asked.name != win_rate().name) {
    add(win_rate(), runs.summary.win_rate());
  }
  const bool is_ascent = question.setup.rules().is_ascent();
  const Estimate length = runs.summary.days.estimate().plus(is_ascent ? floors_reached.offset : 0);
  for (const auto& [name, estimate] :
       {std::pair{is_ascent ? "floors" : "days", length},
        std::pair{is_ascent ? "slain" : "banished", runs.summary.banished.estimate()}}) {
    if (const Measure measure = find_measure(name); measure.name != asked.name) {
      add(measure, estimate);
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

std::string campaign_answer(const cli::Setup& setup, const Summary& summary) {
  const Estimate rate = summary.win_rate();
  std::string text = fmt::format("{} wins {} of its runs as {}.", setup.recipe().policy,
                                 percent(rate.value), cli::hero_of(setup.rules()));
  if (summary.wins() > 0) {
    text +=
        fmt::format(" {} of the wins are dominant, and a won run banishes {} of its raiders.",
                    percent(rate_of(summary.outcomes[Outcome::dominant_win], summary.wins()).value),
                    percent(summary.banished_in_wins.estimate().value));
  }
  const std::vector<Night> nights = nights_of(summary, setup.scenario().first_day());
  const auto worst =
      std::max_element(nights.begin(), nights.end(),
                       [](const Night& a, const Night& b) { return a.defeats < b.defeats; });
  if (summary.defeats() > 0 && worst != nights.end()) {
    text += fmt::format(" Night {} ends the most: {} of the lost runs.", worst->number,
                        percent(rate_of(worst->defeats, summary.defeats()).value));
  }
  return text;
}

/// Runs that take a piece differ from the others in more than that, so their win rate would
/// mislead.
std::vector<Block> pointer_to_worth(const cli::Recipe& recipe) {
  const std::string why =
      "How often a piece is taken shows only the policy's taste. Its worth is the change in the "
      "win "
      "rate when it is banned or granted, on the same seeds.";
  const std::string command = fmt::format("cataclysm-sim ablate {} --only cards --only relics",
                                          shell_words(cli::arguments_for(recipe, "--policy")));
  return {{.content = Paragraph{why, Tone::faint}, .shown = Shown::on_terminal},
          {Watchlist{{{"Worth", "", command}}}, "What each card and relic is worth", why}};
}

Watchlist campaign_examples(const Inquiry& inquiry, const Summary& summary) {
  const cli::Recipe& recipe = inquiry.question.setup.recipe();
  Watchlist list;
  const Example shortest = summary.shortest();
  if (is_defeat(shortest.outcome) &&
      shortest.seed != summary.first_to_end.at(shortest.outcome).seed) {
    list.items.push_back(watch_item(inquiry, "Shortest", recipe, shortest));
  }
  for (const auto& [outcome, run] : summary.first_to_end) {
    list.items.push_back(watch_item(inquiry, std::string(describe(outcome)), recipe, run));
  }
  return list;
}

Document campaign_document(const Inquiry& inquiry, const RunTotals& runs,
                           const CampaignRules& rules) {
  const cli::Setup& setup = inquiry.question.setup;
  const Subject subject{"", setup, runs.summary};
  Document document = begin_document(
      inquiry, fmt::format("How often does {} win, and what stops it?", setup.recipe().policy));
  document.answer = {campaign_answer(setup, runs.summary)};

  std::vector<Block>& blocks = document.sections.front().blocks;
  const auto add = [&blocks](const std::vector<Block>& more) {
    blocks.insert(blocks.end(), more.begin(), more.end());
  };
  add({{headlines_of(inquiry.question, runs)}, causes_table(setup.rules(), runs.summary)});
  if (runs.summary.defeats() > 0) {
    blocks.push_back(losses_block(subject, rules));
  }
  for (Block& block : siege_blocks(subject)) {
    block.shown = Shown::on_terminal;
    blocks.push_back(block);
  }
  add(compact_choices(runs.summary.annals));
  add(pointer_to_worth(setup.recipe()));
  add({dead_rules(*setup.scenario().policy, runs.summary),
       watch_block(campaign_examples(inquiry, runs.summary),
                   "The first seed to end in each way.")});
  add_portrait(document, {subject});
  return document;
}

Block examples_by_length(const Inquiry& inquiry, const Summary& summary) {
  const cli::Recipe& recipe = inquiry.question.setup.recipe();
  const Watchlist examples{{watch_item(inquiry, "Shortest", recipe, summary.shortest()),
                            watch_item(inquiry, "Median", recipe, summary.median()),
                            watch_item(inquiry, "Longest", recipe, summary.longest())}};
  return watch_block(examples, "The first seed of each length.");
}

Document ascent_document(const Inquiry& inquiry, const RunTotals& runs) {
  const cli::Setup& setup = inquiry.question.setup;
  const Summary& summary = runs.summary;
  const Subject subject{"", setup, summary};
  const std::string& policy = setup.recipe().policy;
  const Estimate floors = summary.days.estimate().plus(floors_reached.offset);
  Document document =
      begin_document(inquiry, fmt::format("How high does {} climb, and what ends it?", policy));
  document.answer = {std::string(trimmed(fmt::format(
      "{} reaches {}, with a median of {}. {}", policy,
      Notation(find_measure("floors"), floors).size(floors),
      summary.median_days().value + floors_reached.offset, deadliest_in(summary.logbook))))};

  Headlines headlines = headlines_of(inquiry.question, runs);
  for (const auto& [label, mean] :
       {std::pair{"Level", &summary.level}, {"Score", &summary.score}}) {
    headlines.items.push_back(Notation({}, mean->estimate()).headline(label, mean->estimate()));
  }
  Block monsters = monsters_block(subject);
  monsters.shown = Shown::on_terminal;
  document.sections.front().blocks = {{headlines},
                                      histogram_table(summary, floors_reached),
                                      histogram_chart(summary, floors_reached),
                                      monsters,
                                      dead_rules(*setup.scenario().policy, summary),
                                      examples_by_length(inquiry, summary)};
  add_portrait(document, {subject});
  return document;
}

}  // namespace

Document document_of(const Inquiry& inquiry, const RunTotals& runs) {
  const cli::Setup& setup = inquiry.question.setup;
  if (const std::optional<CampaignRules>& campaign = setup.rules().campaign) {
    return campaign_document(inquiry, runs, *campaign);
  }
  if (setup.rules().is_ascent()) {
    return ascent_document(inquiry, runs);
  }
  const cli::Recipe& recipe = setup.recipe();
  const Summary& summary = runs.summary;
  Document document = begin_document(
      inquiry, fmt::format("How long does {} last, and what ends it?", recipe.policy));
  document.answer = {answer_of(recipe, summary)};
  document.sections.front().blocks = {
      {headlines_of(inquiry.question, runs)},        histogram_table(summary, days_survived),
      histogram_chart(summary, days_survived),       causes_table(setup.rules(), summary),
      dead_rules(*setup.scenario().policy, summary), examples_by_length(inquiry, summary),
  };
  add_portrait(document, {{"", setup, summary}});
  return document;
}

}  // namespace cataclysm::sim
