#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "report/answers.hpp"
#include "report/documents/parts.hpp"
#include "report/documents/portrait.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::size_t most_named = 3;
/// Of each group, in a tornado and on the terminal.
constexpr std::size_t most_shown = 20;

using Entries = std::vector<const Sensitivity::Entry*>;
using MaybeNudge = std::optional<Sensitivity::Nudge>;

Entries first_of(Entries entries, std::size_t count) {
  entries.resize(std::min(entries.size(), count));
  return entries;
}

std::vector<std::string> keys_of(const Entries& entries) {
  std::vector<std::string> keys;
  for (const Sensitivity::Entry* entry : entries) {
    keys.push_back(entry->knob.key);
  }
  return keys;
}

class SensitivityWriter {
 public:
  SensitivityWriter(const Inquiry& inquiry, const Sensitivity& result)
      : inquiry_(inquiry),
        result_(result),
        measure_(inquiry.question.measure),
        shifts_(Notation::of_differences(measure_, result.effects.base)) {
    for (const Sensitivity::Entry& entry : result.entries) {
      Entries& moving = entry.coarse ? coarse_ : fine_;
      (is_idle(entry.down) && is_idle(entry.up) ? idle_ : moving).push_back(&entry);
    }
  }

  Document document() const {
    Document document = begin_document(
        inquiry_,
        fmt::format("Of {}, which matter most?", counted(std::ssize(result_.entries), "figure")),
        counted(std::ssize(result_.effects.each), "nudge"));
    document.answer = {answer()};
    std::vector<Block>& blocks = document.sections.front().blocks;
    add_group(
        blocks, fine_, fmt::format("Nudged by {}%", to_string(result_.percent)),
        "Each bar is what one nudge does, with its 95% interval. Chance could explain the faded "
        "ones.");
    add_group(blocks, coarse_, "Nudged by one step",
              "For a count, one more or less is a far larger nudge, so these are ranked among "
              "themselves.");
    blocks.push_back(correction_note(result_.effects, Shown::on_terminal));
    add_remark(blocks, "No run changes with a nudge to ", keys_of(idle_));
    add_remark(blocks, "Not nudged, as they are 0 or pinned: ", result_.skipped);
    if (const Watchlist list = examples(); !list.items.empty()) {
      blocks.push_back(
          watch_block(list, "The seed that the leading figure's stronger nudge moved furthest."));
    }
    add_full_tables(document);
    add_portrait(document, {{"", inquiry_.question.setup, result_.effects.base_summary}},
                 "the game as it stands");
    return document;
  }

 private:
  const Effect& effect_of(const MaybeNudge& nudge) const {
    return result_.effects.each[nudge->effect];
  }
  bool is_idle(const MaybeNudge& nudge) const { return !nudge || effect_of(nudge).identical; }
  bool is_clear(const MaybeNudge& nudge) const { return nudge && effect_of(nudge).clear; }

  Entries leaders(Entries group) const {
    std::erase_if(group,
                  [this](auto entry) { return !is_clear(entry->down) && !is_clear(entry->up); });
    return first_of(group, most_named);
  }

  std::string answer() const {
    std::string text =
        fmt::format("{} is {}.", capitalised(measure_.phrase),
                    Notation(measure_, result_.effects.base).size(result_.effects.base));
    const Entries fine = leaders(fine_);
    const Entries coarse = leaders(coarse_);
    if (!fine.empty()) {
      text += fmt::format(" For a nudge of {}% it moves most with {}.", to_string(result_.percent),
                          listed(keys_of(fine)));
    }
    if (!coarse.empty()) {
      text += fmt::format(" For one whole step, it moves most with {}.", coarse.front()->knob.key);
    }
    return fine.empty() && coarse.empty()
               ? text + " No nudge makes a clear difference on these seeds."
               : text;
  }

  void add_group(std::vector<Block>& blocks, const Entries& group, const std::string& title,
                 const std::string& caption) const {
    if (group.empty()) {
      return;
    }
    const Entries shown = first_of(group, most_shown);
    blocks.push_back({tornado(shown), title, caption});
    blocks.push_back({.content = table(shown, title), .shown = Shown::on_terminal});
    if (shown.size() < group.size()) {
      const std::string more = fmt::format(
          "... and {} more, which --report and --format json list.", group.size() - shown.size());
      blocks.push_back({.content = Paragraph{more, Tone::faint}, .shown = Shown::on_terminal});
    }
  }

  void add_remark(std::vector<Block>& blocks, const std::string& start,
                  std::vector<std::string> keys) const {
    // Campaign and Ascent can have hundreds.
    const Rules& rules = inquiry_.question.setup.rules();
    if ((rules.campaign || rules.ascent) && keys.size() > most_shown) {
      const std::size_t more = keys.size() - most_shown;
      keys.resize(most_shown);
      keys.push_back(fmt::format("{} more, which --format json lists", more));
    }
    if (!keys.empty()) {
      blocks.push_back({Paragraph{start + listed(keys) + ".", Tone::faint}});
    }
  }

  void add_full_tables(Document& document) const {
    Section section{"Every figure"};
    for (const auto& [group, title] :
         {std::pair{&fine_, "Figure"}, std::pair{&coarse_, "Figure nudged by one step"}}) {
      if (!group->empty()) {
        section.blocks.push_back({.content = table(*group, title), .shown = Shown::on_page});
      }
    }
    if (!section.blocks.empty()) {
      section.blocks.push_back(correction_note(result_.effects, Shown::on_page));
      document.sections.push_back(section);
    }
  }

  static std::string value_of(const MaybeNudge& nudge) {
    return nudge ? to_string(nudge->value) : "";
  }

  BarChart tornado(const Entries& entries) const {
    BarChart chart{
        .x = shifts_.axis(fmt::format("Change in {} ({})", measure_.phrase, shifts_.unit())),
        .series = {"Lowered", "Raised"}};
    for (const Sensitivity::Entry* entry : entries) {
      const std::string now = to_string(entry->knob.value);
      BarChart::Row row{entry->knob.key, (entry->down ? value_of(entry->down) + " ← " : "") + now +
                                             (entry->up ? " → " + value_of(entry->up) : "")};
      for (const std::size_t series : {0U, 1U}) {
        if (const MaybeNudge& nudge = series == 0 ? entry->down : entry->up) {
          const Estimate difference = effect_of(nudge).pairs.difference();
          row.bars.push_back(
              {series, difference, shifts_.value(difference.value), !is_clear(nudge)});
        }
      }
      chart.rows.push_back(row);
    }
    return chart;
  }

  Table table(const Entries& entries, const std::string& title) const {
    using enum Table::Kind;
    Table table{{{title, code}, {"Now"}}};
    for (const char* way : {"Down", "Up"}) {
      table.columns.insert(table.columns.end(), {{way}, {"Change"}, {"", text}, {"", text}});
    }
    for (const Sensitivity::Entry* entry : entries) {
      std::vector<Table::Cell> row{{entry->knob.key}, {to_string(entry->knob.value)}};
      for (const MaybeNudge& nudge : {entry->down, entry->up}) {
        row.push_back({value_of(nudge), Tone::faint});
        const std::vector<Table::Cell> change =
            nudge ? difference_cells(measure_, shifts_, effect_of(nudge))
                  : std::vector<Table::Cell>(3);
        row.insert(row.end(), change.begin(), change.end());
      }
      table.rows.push_back(row);
    }
    return table;
  }

  Watchlist examples() const {
    Watchlist list;
    const auto strength_of = [this](const MaybeNudge& nudge) {
      return is_clear(nudge) ? std::abs(effect_of(nudge).pairs.difference().value) : 0;
    };
    for (const Sensitivity::Entry* entry :
         first_of(leaders(leaders(fine_).empty() ? coarse_ : fine_), 1)) {
      const Effect& effect =
          effect_of(strength_of(entry->up) > strength_of(entry->down) ? entry->up : entry->down);
      add_telling_flip(list, inquiry_, effect.pairs, {"as it is", inquiry_.question.setup.recipe()},
                       {"nudged", effect.recipe});
    }
    return list;
  }

  const Inquiry& inquiry_;
  const Sensitivity& result_;
  const Measure& measure_;
  Notation shifts_;
  Entries fine_;
  Entries coarse_;
  /// Those whose nudges left every run as it was.
  Entries idle_;
};

}  // namespace

Document document_of(const Inquiry& inquiry, const Sensitivity& sensitivity) {
  return SensitivityWriter(inquiry, sensitivity).document();
}

}  // namespace cataclysm::sim
