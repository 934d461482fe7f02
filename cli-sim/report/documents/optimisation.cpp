#include <fmt/core.h>

#include "report/answers.hpp"
#include "report/documents/paired.hpp"
#include "report/documents/parts.hpp"
#include "report/documents/portrait.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

std::string sentence_on_file(const OptimisedPolicy& policy) {
  if (policy.written == OptimisedPolicy::Written::found_values) {
    return fmt::format("The values found are in {}.", policy.file);
  }
  if (policy.written == OptimisedPolicy::Written::original_values) {
    return fmt::format("As it is no better, {} has the original values.", policy.file);
  }
  return fmt::format("Without a clear gain, {} was left as it was.", policy.file);
}

Paragraph answer_of(const OptimisedPolicy& policy) {
  const std::optional<Comparison>& confirmation = policy.search.confirmation;
  if (!confirmation) {
    return {"These are the best guesses so far, and have not been confirmed. " +
                sentence_on_file(policy),
            Tone::warning};
  }
  const std::string subject =
      fmt::format("On fresh {}, what the search found", describe(confirmation->seeds));
  return {verdict_on(*confirmation, subject) + " " + sentence_on_file(policy)};
}

Block parameters_table(const Optimisation& search) {
  using enum Table::Kind;
  Table table{{{"Parameter", code}, {"Was"}, {"Found"}, {"Searched", text}}};
  for (const Dimension& dimension : search.space) {
    const Amount found = search.values[table.rows.size()];
    const Grid& grid = dimension.grid;
    table.rows.push_back(
        {{dimension.knob.key},
         {to_string(dimension.knob.value)},
         {to_string(found), found == dimension.knob.value ? Tone::faint : Tone::strong},
         {fmt::format("{} to {} by {}", to_string(grid.low), to_string(grid.high),
                      to_string(grid.step)),
          Tone::faint}});
  }
  return {table, "Parameters",
          "One that hardly matters drifts in the search; sensitivity --only policy tells which."};
}

Block rounds_chart(const Optimisation& search, const Measure& measure) {
  const Axis rounds{"Round", Scale::whole};
  LineChart chart{.x = rounds,
                  .y = Notation(measure).axis(measure.label),
                  .curves = {{"Original"}, {"Optimised"}},
                  .from_zero = false};
  double number = 0;
  for (const Optimisation::Round& round : search.rounds) {
    ++number;
    chart.curves[0].points.push_back({number, round.original});
    chart.curves[1].points.push_back({number, round.guess});
  }
  if (search.confirmation) {
    const Comparison::Line& confirmed = search.confirmation->lines.front();
    chart.curves[0].points.push_back({number + 1, confirmed.a});
    chart.curves[1].points.push_back({number + 1, confirmed.b});
    chart.x_mark = {"Confirmation", number + 1};
  }
  return {chart, "The search",
          fmt::format("The best guess as each round began, on that round's own {}.",
                      counted(search.effort.trial_runs, "seed"))};
}

}  // namespace

Document document_of(const Inquiry& inquiry, const OptimisedPolicy& policy) {
  const Optimisation& search = policy.search;
  Document document = begin_document(
      inquiry, fmt::format("How good can {} get?", inquiry.question.setup.recipe().policy),
      fmt::format("{} of {}", counted(std::ssize(search.rounds), "round"),
                  counted(search.effort.candidates, "candidate")));
  document.answer = answer_of(policy);
  if (document.command.find(" --output ") == std::string::npos) {
    document.command += " --output " + shell_word(policy.file);
  }

  std::vector<Block>& blocks = document.sections.front().blocks;
  blocks = {rounds_chart(search, inquiry.question.measure), parameters_table(search)};
  if (!search.confirmation) {
    return document;
  }
  const Comparison& confirmation = *search.confirmation;
  blocks.insert(blocks.begin(), comparison_headlines(confirmation, "Original", "Optimised"));
  if (policy.written == OptimisedPolicy::Written::found_values) {
    cli::Recipe recipe = inquiry.question.setup.recipe();
    std::erase_if(recipe.changes, cli::sets_parameter);
    recipe.policy = policy.file;
    const Watchlist list{{watch_item(inquiry, "Median", recipe, confirmation.b.summary.median())}};
    blocks.push_back(watch_block(list, "A median run of the new policy."));
  }
  add_portrait(document, {{"Original", confirmation.a.setup, confirmation.a.summary},
                          {"Optimised", confirmation.b.setup, confirmation.b.summary}});
  return document;
}

}  // namespace cataclysm::sim
