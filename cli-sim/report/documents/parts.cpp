#include "report/documents/parts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "cataclysm/seed.hpp"

#include "program.hpp"
#include "report/answers.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::size_t stalls_shown = 10;

std::string stall_warning(const Inquiry& inquiry) {
  const Ledger& ledger = inquiry.ledger;
  std::vector<std::string> seeds;
  for (const Ledger::Stall& stall : ledger.first_stalls) {
    if (seeds.size() < stalls_shown) {
      const bool is_base = stall.variant == base_label;
      seeds.push_back(to_string(stall.seed) + (is_base ? "" : fmt::format(" ({})", stall.variant)));
    }
  }
  const std::int64_t unlisted = ledger.stalled - std::ssize(seeds);
  return fmt::format(
      "Stalled seeds: {0}{1}. These runs outlasted the --max-... budgets. They are no defeats, and "
      "count with the {2} that they reached, so {2} and survival are lower bounds.",
      fmt::join(seeds, ", "),
      unlisted > 0 ? fmt::format(" and {} more (--rows lists all)", grouped(unlisted)) : "",
      inquiry.question.setup.rules().is_ascent() ? "floors" : "days");
}

std::vector<std::string> warnings_for(const Inquiry& inquiry) {
  std::vector<std::string> warnings;
  const Ledger& ledger = inquiry.ledger;
  if (ledger.interrupted) {
    warnings.push_back("Partial result: interrupted after " + counted(ledger.runs, "run"));
  } else if (ledger.missed_target_error) {
    warnings.push_back(fmt::format("The target error of ±{} was not met within --runs {}",
                                   *inquiry.question.sampling.target_error,
                                   inquiry.question.sampling.seeds.count));
  }
  if (ledger.stalled > 0) {
    warnings.push_back(stall_warning(inquiry));
  }
  return warnings;
}

std::string setting_of(const Inquiry& inquiry, const std::string& each) {
  std::string text = cli::describe(inquiry.question.setup.recipe());
  if (inquiry.seeds.count == 0) {
    return text;
  }
  if (each.empty()) {
    return fmt::format("{}: {}, {}", text, counted(inquiry.seeds.count, "run"),
                       describe(inquiry.seeds));
  }
  return fmt::format("{}: {} on {}, {} in all", text, each, describe(inquiry.seeds),
                     counted(inquiry.ledger.runs, "run"));
}

std::string value_in_run(const Measure& measure, std::int64_t value) {
  if (measure.name == win_rate().name) {
    return value == 0 ? "not won" : "won";
  }
  if (measure.kind == Measure::Kind::rate) {
    return measure.label + (value == 0 ? ": no" : ": yes");
  }
  const bool is_plural = measure.unit.ends_with('s');
  return is_plural ? counted(value, measure.unit.substr(0, measure.unit.size() - 1))
                   : fmt::format("{} {}", grouped(value), measure.unit);
}

}  // namespace

Document begin_document(const Inquiry& inquiry, std::string question, const std::string& each) {
  return {.kind = inquiry.kind,
          .question = std::move(question),
          .setting = setting_of(inquiry, each),
          .warnings = warnings_for(inquiry),
          .sections = {Section{}},
          .command = inquiry.command,
          .digest = to_string(inquiry.ledger.digest),
          .program = fmt::format("cataclysm-sim {}", cli::version())};
}

Document document_of(const Inquiry& inquiry) {
  return begin_document(inquiry, "There is no result yet");
}

std::string watch_command(const Inquiry& inquiry, const cli::Recipe& recipe, Seed seed) {
  return fmt::format("{} {} --seed {}", inquiry.client,
                     shell_words(cli::arguments_for(recipe, "--watch")), to_string(seed));
}

Watchlist::Item watch_item(const Inquiry& inquiry, std::string label, const cli::Recipe& recipe,
                           const Example& run) {
  const bool is_ascent = inquiry.question.setup.rules().is_ascent();
  const std::string length =
      (run.outcome == Outcome::stalled ? "stalled at " : "") +
      (is_ascent ? counted(run.days + 1, "floor") : counted(run.days, "day"));
  return {std::move(label), is_win(run.outcome) ? "won" : length,
          watch_command(inquiry, recipe, run.seed)};
}

Block watch_block(Watchlist list, std::string caption) {
  return {std::move(list), "Runs to watch", std::move(caption) + " Each command shows its run."};
}

void add_flip(Watchlist& list, const Inquiry& inquiry, const Flip& flip, const Contender& a,
              const Contender& b) {
  const auto add = [&](const Contender& side, std::int64_t value) {
    list.items.push_back({fmt::format("Seed {}, {}", to_string(flip.seed), side.label),
                          value_in_run(inquiry.question.measure, value),
                          watch_command(inquiry, side.recipe, flip.seed)});
  };
  add(a, flip.a);
  add(b, flip.b);
}

void add_telling_flip(Watchlist& list, const Inquiry& inquiry, const PairedSample& pairs,
                      const Contender& a, const Contender& b) {
  const PairedSample::Side& side = pairs.difference().value > 0 ? pairs.raised() : pairs.lowered();
  if (!side.widest.empty()) {
    add_flip(list, inquiry, side.widest.front(), a, b);
  }
}

Table::Cell mark_cell(bool clear) {
  return {std::string(clear ? clear_mark : ""), Tone::strong};
}

std::vector<Table::Cell> difference_cells(const Measure& measure, const Notation& notation,
                                          const Effect& effect) {
  const Estimate difference = effect.pairs.difference();
  return {{notation.value(difference.value), tone_of(measure, difference.value, effect.clear)},
          {notation.margin(difference), Tone::faint},
          mark_cell(effect.clear)};
}

Block correction_note(const Effects& effects, Shown shown) {
  const auto clear = std::count_if(effects.each.begin(), effects.each.end(),
                                   [](const Effect& effect) { return effect.clear; });
  const std::string text =
      effects.each.size() == 1
          ? fmt::format("{} marks a difference that chance does not explain.", clear_mark)
          : fmt::format(
                "{} marks a difference from the game as it stands that survives Holm's correction "
                "for how many were tried: {} of {} do. Each ± is one 95% interval.",
                clear_mark, clear, effects.each.size());
  return {.content = Paragraph{text, Tone::faint}, .shown = shown};
}

Axis axis_of(const Knob& knob) {
  return {knob.unit.empty() ? knob.key : fmt::format("{} ({})", knob.key, knob.unit),
          knob.step == one ? Scale::whole : Scale::number};
}

std::string meaning_of(const Knob& knob) {
  return knob.meaning.empty() ? "" : fmt::format("{}: {}.", knob.key, knob.meaning);
}

void scale_bars(Table& table) {
  double largest = 0;
  for (const auto& row : table.rows) {
    for (const Table::Cell& cell : row) {
      largest = std::max(largest, std::abs(cell.bar));
    }
  }
  for (auto& row : table.rows) {
    for (Table::Cell& cell : row) {
      cell.bar = largest > 0 ? cell.bar / largest : 0;
    }
  }
}

}  // namespace cataclysm::sim
