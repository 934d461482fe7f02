#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "report/answers.hpp"
#include "report/documents/parts.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

using GoalResults = std::vector<GoalResult>;

Notation notation_of(const GoalResult& result) {
  return Notation(result.goal.measure, result.measured.value_or(Estimate{}), result.goal.relation);
}

std::string range_of(const GoalResult& result) {
  const Goal& goal = result.goal;
  const Notation notation = notation_of(result);
  if (goal.lowest && goal.highest && !goal.lowest->strict && !goal.highest->strict) {
    return fmt::format("{} to {}", notation.exact(goal.lowest->value),
                       notation.exact(goal.highest->value));
  }
  std::vector<std::string> limits;
  if (goal.lowest) {
    limits.push_back((goal.lowest->strict ? "over " : "at least ") +
                     notation.exact(goal.lowest->value));
  }
  if (goal.highest) {
    limits.push_back((goal.highest->strict ? "under " : "at most ") +
                     notation.exact(goal.highest->value));
  }
  return fmt::format("{}", fmt::join(limits, ", "));
}

std::string why_unmeasured(const GoalResult& result) {
  if (result.seeds.count == 0) {
    return "";
  }
  return result.goal.measure.among == nullptr ? "divides by 0" : "no such runs";
}

std::optional<double> value_of(const std::optional<Bound>& bound) {
  return bound ? std::optional(bound->value) : std::nullopt;
}

Table contests_table(const Check& check) {
  Table table{{{"Policies compared", Table::Kind::text}}};
  for (const std::string& policy : check.contenders) {
    table.columns.push_back({policy});
  }
  for (const Contest& contest : check.contests) {
    const cli::Recipe& recipe = contest.arena.recipe();
    cli::Recipe shown = recipe;
    shown.hero = cli::hero_of(contest.arena.rules());
    const cli::Recipe plain{.rules = recipe.rules, .policy = recipe.policy};
    std::vector<Table::Cell> row{{cli::describe_change(plain, shown)}};
    for (const Estimate& score : contest.scores) {
      const bool won = row.size() - 1 == contest.winner;
      row.push_back({(won ? "▸ " : "") + Notation(contest.measure).value(score.value),
                     won ? Tone::strong : Tone::plain});
    }
    const auto is_same = [&row](const auto& other) { return other[0].text == row[0].text; };
    if (!contest.scores.empty() && std::none_of(table.rows.begin(), table.rows.end(), is_same)) {
      table.rows.push_back(row);
    }
  }
  return table;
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
  std::string heading;
  for (const GoalResult& result : results) {
    const Goal& goal = result.goal;
    const bool is_item = !goal.name.empty() && !goal.each.empty();
    if (is_item && goal.name != heading) {
      table.rows.emplace_back(table.columns.size()).front().text = goal.name;
    }
    heading = is_item ? goal.name : "";
    const Notation notation = notation_of(result);
    const std::string missing = why_unmeasured(result);
    table.rows.push_back({{is_item ? "· " + goal.each : goal.full_name()},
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
      gauges.rows.push_back({goal.full_name(), goal.name.empty() ? "" : describe(goal),
                             notation_of(result).axis("").scale, *result.measured,
                             value_of(goal.lowest), value_of(goal.highest), result.holds(),
                             result.is_close()});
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

Document document_of(const Inquiry& inquiry, const Check& check) {
  const GoalResults& results = check.results;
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
  if (const Table contests = contests_table(check); !contests.rows.empty()) {
    blocks.push_back({contests, "The best policy", "The marked one is the best in each game."});
  }
  Watchlist failures;
  std::string last_named;
  for (const GoalResult& result : results) {
    // Of goals that share a name, the first will do.
    if (result.fails() && (result.goal.name.empty() ||
                           std::exchange(last_named, result.goal.name) != result.goal.name)) {
      failures.items.push_back(watch_item(inquiry, result.goal.full_name(),
                                          result.goal.own.setup.recipe(), result.median_run));
    }
  }
  if (!failures.items.empty()) {
    blocks.push_back(watch_block(failures, "A median run of each goal that fails."));
  }
  return document;
}

}  // namespace cataclysm::sim
