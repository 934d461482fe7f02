#include <algorithm>

#include <fmt/format.h>

#include "report/answers.hpp"
#include "report/documents/parts.hpp"
#include "report/documents/portrait.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

using Entry = Ablation::Entry;

bool is_ban(const Entry& entry) {
  return entry.treatment == Ablation::Treatment::ban;
}

/// A locked spell that is granted was in play already, so the grant is worth only the head start.
std::string name_of(const Entry& entry) {
  return is_ban(entry) || entry.piece.banned ? entry.piece.id : entry.piece.id + " from the start";
}

class AblationWriter {
 public:
  AblationWriter(const Inquiry& inquiry, const Ablation& result)
      : inquiry_(inquiry),
        result_(result),
        measure_(inquiry.question.measure),
        levels_(measure_, result.effects.base),
        shifts_(Notation::of_differences(measure_, result.effects.base)) {}

  Document document() const {
    const std::string subject = is_of_one_piece() ? result_.entries.front().piece.id : "each piece";
    Document document = begin_document(
        inquiry_,
        fmt::format("What is {} worth to {}?", subject, inquiry_.question.setup.recipe().policy),
        counted(std::ssize(result_.entries) + 1, "variant"));
    document.answer = {answer()};
    document.sections.front().blocks = {
        {chart(), "Worth",
         "The result with the piece, less the result without, on the same seeds. Faded bars do "
         "not survive Holm's correction for their number. The policy does not learn to do without, "
         "so this is its worth to "
         "one style of play."},
        {.content = table(), .shown = Shown::on_terminal},
        correction_note(result_.effects, Shown::on_terminal)};
    if (const Watchlist list = examples(); !list.items.empty()) {
      document.sections.front().blocks.push_back(
          watch_block(list, "The seed on which the first piece made the most difference."));
    }
    add_portrait(document, {{"", inquiry_.question.setup, result_.effects.base_summary}},
                 "the game as it stands");
    return document;
  }

 private:
  const Effect& effect_of(const Entry& entry) const { return result_.effects.each[entry.effect]; }

  bool is_of_one_piece() const {
    return std::all_of(result_.entries.begin(), result_.entries.end(), [this](const Entry& entry) {
      return entry.piece.id == result_.entries.front().piece.id;
    });
  }

  std::string level_with(const Entry& entry) const {
    return levels_.value((is_ban(entry) ? result_.effects.base : effect_of(entry).measured).value);
  }
  std::string level_without(const Entry& entry) const {
    return levels_.value((is_ban(entry) ? effect_of(entry).measured : result_.effects.base).value);
  }

  Tone tone_for(const Entry& entry) const {
    return tone_of(measure_, entry.worth.value, effect_of(entry).clear);
  }

  std::string effect_phrase(const Entry& entry) const {
    if (effect_of(entry).identical) {
      return "changes no run";
    }
    if (!effect_of(entry).clear) {
      return "makes no clear difference";
    }
    return fmt::format("{} {} by {}", entry.worth.value > 0 ? "raises" : "lowers", measure_.phrase,
                       shifts_.size(entry.worth));
  }

  std::string answer() const {
    if (is_of_one_piece()) {
      std::vector<std::string> sentences;
      sentences.reserve(result_.entries.size());
      for (const Entry& entry : result_.entries) {
        sentences.push_back(fmt::format("{} {}.", name_of(entry), effect_phrase(entry)));
      }
      return fmt::format("{}", fmt::join(sentences, " "));
    }
    const Entry& best = result_.entries.front();
    std::string text =
        tone_for(best) == Tone::good
            ? fmt::format("Worth most is {}: it {}.", name_of(best), effect_phrase(best))
            : "No piece is clearly worth having on these seeds.";
    std::vector<std::string> harmful;
    std::vector<std::string> unused;
    for (const Entry& entry : result_.entries) {
      if (tone_for(entry) == Tone::bad) {
        harmful.push_back(name_of(entry));
      } else if (effect_of(entry).identical && is_ban(entry)) {
        unused.push_back(name_of(entry));
      }
    }
    text +=
        harmful.empty() ? "" : fmt::format(" The policy does better without {}.", listed(harmful));
    return text + (unused.empty() ? "" : fmt::format(" The policy never uses {}.", listed(unused)));
  }

  BarChart chart() const {
    BarChart chart{
        .x = shifts_.axis(fmt::format("Worth in {} ({})", measure_.phrase, shifts_.unit())),
        .series = {"Worth"}};
    for (const Entry& entry : result_.entries) {
      chart.rows.push_back(
          {name_of(entry),
           effect_of(entry).identical
               ? "changes no run"
               : fmt::format("{} with, {} without", level_with(entry), level_without(entry)),
           {{0, entry.worth, shifts_.value(entry.worth.value), !effect_of(entry).clear}}});
    }
    return chart;
  }

  Table table() const {
    using enum Table::Kind;
    Table table{{{"Piece", code},
                 {"Tried", text},
                 {"With"},
                 {"Without"},
                 {"Worth"},
                 {"", text},
                 {"", text},
                 {"", bar}}};
    for (const Entry& entry : result_.entries) {
      const Effect& effect = effect_of(entry);
      table.rows.push_back(
          {{name_of(entry)},
           {is_ban(entry) ? "banned" : "granted", Tone::faint},
           {level_with(entry)},
           {level_without(entry)},
           {shifts_.value(entry.worth.value), tone_for(entry)},
           {effect.identical ? "exactly" : shifts_.margin(entry.worth), Tone::faint},
           mark_cell(effect.clear),
           {"", tone_for(entry), entry.worth.value}});
    }
    scale_bars(table);
    return table;
  }

  Watchlist examples() const {
    const Entry& entry = result_.entries.front();
    const std::string with = "with " + name_of(entry);
    Watchlist list;
    add_telling_flip(list, inquiry_, effect_of(entry).pairs,
                     {is_ban(entry) ? with : "without", inquiry_.question.setup.recipe()},
                     {is_ban(entry) ? "without" : with, effect_of(entry).recipe});
    return list;
  }

  const Inquiry& inquiry_;
  const Ablation& result_;
  const Measure& measure_;
  Notation levels_;
  Notation shifts_;
};

}  // namespace

Document document_of(const Inquiry& inquiry, const Ablation& ablation) {
  return AblationWriter(inquiry, ablation).document();
}

}  // namespace cataclysm::sim
