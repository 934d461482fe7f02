#include <algorithm>

#include <fmt/core.h>

#include "report/answers.hpp"
#include "report/documents/parts.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

Notation notation_of(const GoalResult& result) {
  return Notation(result.goal.measure, result.measured.value_or(Estimate{}), result.goal.relation);
}

std::string range_of(const GoalResult& result) {
  const Goal& goal = result.goal;
  const Notation notation = notation_of(result);
  const std::string lowest = notation.exact(goal.lowest.value_or(0));
  const std::string highest = notation.exact(goal.highest.value_or(0));
  if (goal.lowest && goal.highest) {
    return fmt::format("{} to {}", lowest, highest);
  }
  return goal.lowest ? "at least " + lowest : "at most " + highest;
}

Table::Cell verdict_of(const GoalResult& result) {
  if (result.seeds.count == 0) {
    return {"not played", Tone::faint};
  }
  if (result.left_open) {
    return {"FAILS, as stalled runs leave it open", Tone::bad};
  }
  if (!result.holds()) {
    return {result.is_close() ? "FAILS, narrowly" : "FAILS", Tone::bad};
  }
  return result.is_close() ? Table::Cell{"holds, narrowly", Tone::warning}
                           : Table::Cell{"holds", Tone::good};
}

Table table_of(const GoalResults& results) {
  using enum Table::Kind;
  Table table{{{"Goal", text}, {"Measured"}, {"", text}, {"Allowed", text}, {"Runs"}, {"", text}}};
  for (const GoalResult& result : results) {
    const Notation notation = notation_of(result);
    const std::string missing = result.seeds.count == 0 ? "" : "divides by 0";
    table.rows.push_back({{result.goal.name},
                          {result.measured ? notation.value(result.measured->value) : missing},
                          {notation.margin(result.measured.value_or(Estimate{})), Tone::faint},
                          {range_of(result)},
                          {grouped(result.seeds.count), Tone::faint},
                          verdict_of(result)});
  }
  return table;
}

Gauges gauges_of(const GoalResults& results) {
  Gauges gauges;
  for (const GoalResult& result : results) {
    if (result.measured) {
      const Goal& goal = result.goal;
      gauges.rows.push_back({goal.name, goal.name == describe(goal) ? "" : describe(goal),
                             notation_of(result).axis("").scale, *result.measured, goal.lowest,
                             goal.highest, result.holds(), result.is_close()});
    }
  }
  return gauges;
}

/// Each goal says who plays, so this names a policy only if the command line does.
std::string setting_of(const Inquiry& inquiry) {
  const cli::Recipe& base = inquiry.question.setup.recipe();
  const cli::Recipe usual{.rules = base.rules,
                          .policy = std::string(cli::default_policy),
                          .skill = std::string(cli::default_skill)};
  const std::string changes = cli::describe_change(usual, base);
  return fmt::format("{}{}{}: {} in all, on {}", base.rules.empty() ? base.from : base.rules,
                     changes.empty() ? "" : " with ", changes, counted(inquiry.ledger.runs, "run"),
                     describe(inquiry.seeds));
}

Paragraph answer_of(const GoalResults& results) {
  const auto count_of = [&results](auto is_such) {
    return std::count_if(results.begin(), results.end(), std::mem_fn(is_such));
  };
  const std::int64_t all = std::ssize(results);
  if (const std::int64_t failed = count_of(&GoalResult::fails); failed > 0) {
    return {
        fmt::format("{} of {} {}.", failed, counted(all, "goal"), failed == 1 ? "fails" : "fail"),
        Tone::bad};
  }
  if (const std::int64_t held = count_of(&GoalResult::holds); held < all) {
    return {fmt::format("{} of {} held before the rest were played.", held, counted(all, "goal"))};
  }
  return {all == 1 ? "The goal holds." : fmt::format("All {} goals hold.", all), Tone::good};
}

}  // namespace

Document document_of(const Inquiry& inquiry, const GoalResults& results) {
  Document document = begin_document(inquiry, "Do the balance goals still hold?");
  document.setting = setting_of(inquiry);
  document.answer = answer_of(results);

  std::vector<Block>& blocks = document.sections.front().blocks;
  blocks = {{gauges_of(results), "Goals", "Each estimate with its 95% interval, over its range."},
            {table_of(results), "In figures"}};
  if (std::any_of(results.begin(), results.end(), std::mem_fn(&GoalResult::is_close))) {
    blocks.push_back(
        {Paragraph{"Narrowly: the 95% interval reaches over the bound, so other seeds "
                   "might judge otherwise.",
                   Tone::faint}});
  }
  Watchlist failures;
  for (const GoalResult& result : results) {
    if (result.fails()) {
      failures.items.push_back(
          watch_item(inquiry, result.goal.name, result.goal.setup.recipe(), result.median_run));
    }
  }
  if (!failures.items.empty()) {
    blocks.push_back(watch_block(failures, "A median run of each goal that fails."));
  }
  return document;
}

}  // namespace cataclysm::sim
