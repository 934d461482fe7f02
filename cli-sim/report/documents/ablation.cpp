#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "report/answers.hpp"
#include "report/documents/campaign.hpp"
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

void drop_empty_columns(Table& table) {
  for (std::size_t column = table.columns.size(); column-- > 0;) {
    if (std::all_of(table.rows.begin(), table.rows.end(),
                    [column](const auto& row) { return row[column].text.empty(); })) {
      const auto offset = static_cast<std::ptrdiff_t>(column);
      table.columns.erase(table.columns.begin() + offset);
      for (std::vector<Table::Cell>& row : table.rows) {
        row.erase(row.begin() + offset);
      }
    }
  }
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
    document.sections.front().blocks =
        can_be_won(inquiry_.question.setup.rules()) ? campaign_blocks() : classic_blocks();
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

  std::vector<Block> classic_blocks() const {
    return {{chart(result_.entries), "Worth",
             "The result with the piece, less the result without, on the same seeds. Faded bars do "
             "not survive Holm's correction for their number. The policy does not learn to do "
             "without, so this is its worth to one style of play."},
            {.content = table(), .shown = Shown::on_terminal},
            correction_note(result_.effects, Shown::on_terminal)};
  }

  std::vector<Block> campaign_blocks() const {
    std::vector<Block> blocks{{Headlines{
        {levels_.headline(measure_.label + " as the game stands", result_.effects.base)}}}};
    for (const bool of_bans : {true, false}) {
      std::vector<Entry> entries = result_.entries;
      std::erase_if(entries, [of_bans](const Entry& entry) { return is_ban(entry) != of_bans; });
      const std::string caption = of_bans ? "What is lost when the piece is banned."
                                          : "What is gained when a run starts with the piece.";
      if (!entries.empty()) {
        blocks.push_back(
            {chart(entries), of_bans ? "Worth in play" : "Worth from the start",
             caption + " Faded bars do not survive Holm's correction for their number."});
      }
    }
    std::string kind;
    for (const Piece& piece : pieces_of(inquiry_.question.setup.rules())) {
      if (std::exchange(kind, piece.kind) == piece.kind) {
        continue;
      }
      if (const Table table = table_of_kind(kind); !table.rows.empty()) {
        blocks.push_back({.content = table});
      }
    }
    blocks.push_back({Paragraph{
        fmt::format("Worth is in {}. In play, it is what a ban loses, though other pieces are then "
                    "offered in its place. From the start, it is what a grant gains.",
                    shifts_.unit()),
        Tone::faint}});
    blocks.push_back(correction_note(result_.effects));
    return blocks;
  }

  std::optional<Uptake> uptake_of(const Piece& piece) const {
    return result_.effects.base_summary.annals.uptake_of(piece.kind, piece.id);
  }

  bool could_be_had(const Piece& piece) const {
    const std::optional<Uptake> uptake = uptake_of(piece);
    return !uptake || uptake->offered > 0 || piece.at_hand;
  }

  const Entry* entry_for(const Piece& piece, Ablation::Treatment treatment) const {
    const auto found =
        std::find_if(result_.entries.begin(), result_.entries.end(), [&](const Entry& entry) {
          return entry.piece.id == piece.id && entry.treatment == treatment;
        });
    return found == result_.entries.end() ? nullptr : &*found;
  }

  std::vector<Table::Cell> worth_cells(const Entry& entry) const {
    const Effect& effect = effect_of(entry);
    // On few seeds, a margin of 0 would claim too much.
    const bool none_flipped = can_be_won(inquiry_.question.setup.rules()) &&
                              effect.pairs.unchanged() == result_.effects.seeds.count;
    const std::string margin = none_flipped ? "no seed flips" : shifts_.margin(entry.worth);
    return {{shifts_.value(entry.worth.value), tone_for(entry)},
            {effect.identical ? "exactly" : margin, Tone::faint},
            mark_cell(effect.clear)};
  }

  /// A row for each piece, in the order of its ban if it has one.
  Table table_of_kind(const std::string& kind) const {
    using enum Table::Kind;
    using enum Ablation::Treatment;
    Table table{{{title_from(kind), code}, {"Offered"}, {"Taken"}}};
    for (const char* title : {"In play", "From the start"}) {
      table.columns.insert(table.columns.end(), {{title}, {"", text}, {"", text}});
    }
    for (const Entry& entry : result_.entries) {
      const Piece& piece = entry.piece;
      if (piece.kind != kind || (!is_ban(entry) && entry_for(piece, ban) != nullptr)) {
        continue;
      }
      const std::optional<Uptake> uptake = uptake_of(piece);
      std::vector<Table::Cell> row{{piece.id},
                                   {uptake ? grouped(uptake->offered) : ""},
                                   {share_taken(uptake.value_or(Uptake{}))}};
      for (const Entry* tried : {entry_for(piece, ban), entry_for(piece, grant)}) {
        const std::vector<Table::Cell> cells =
            tried == nullptr ? std::vector<Table::Cell>(3) : worth_cells(*tried);
        row.insert(row.end(), cells.begin(), cells.end());
      }
      table.rows.push_back(row);
    }
    drop_empty_columns(table);
    return table;
  }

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

  /// A sentence, unless no piece of the kind is clearly worth having or it has been named already.
  std::string best_in_play(const std::string& kind) const {
    const std::vector<Entry>& all = result_.entries;
    const auto best = std::find_if(all.begin(), all.end(), [&](const Entry& entry) {
      return entry.piece.kind == kind && is_ban(entry) && tone_for(entry) == Tone::good;
    });
    if (best == all.end() || best == all.begin()) {
      return "";
    }
    return fmt::format(" The best {} in play is {}, at {}.", kind, best->piece.id,
                       shifts_.size(best->worth));
  }

  std::string answer() const {
    if (is_of_one_piece()) {
      std::vector<std::string> sentences;
      sentences.reserve(result_.entries.size());
      for (const Entry& entry : result_.entries) {
        sentences.push_back(fmt::format("{} {}.", name_of(entry), effect_phrase(entry)));
      }
      const Piece& piece = result_.entries.front().piece;
      if (const std::optional<Uptake> uptake = uptake_of(piece);
          uptake && uptake->offered > 0 && uptake->taken == 0 && !piece.at_hand) {
        sentences.emplace_back(
            "The policy never took it, so only its grant tells what it is worth.");
      }
      return fmt::format("{}", fmt::join(sentences, " "));
    }
    const Entry& best = result_.entries.front();
    std::string text =
        tone_for(best) == Tone::good
            ? fmt::format("Worth most is {}: it {}.", name_of(best), effect_phrase(best))
            : "No piece is clearly worth having on these seeds.";
    text += best_in_play("card") + best_in_play("relic");
    std::vector<std::string> harmful;
    std::vector<std::string> unused;
    for (const Entry& entry : result_.entries) {
      if (tone_for(entry) == Tone::bad) {
        harmful.push_back(name_of(entry));
      } else if (effect_of(entry).identical && is_ban(entry) && could_be_had(entry.piece)) {
        unused.push_back(name_of(entry));
      }
    }
    text +=
        harmful.empty() ? "" : fmt::format(" The policy does better without {}.", listed(harmful));
    return text + (unused.empty() ? "" : fmt::format(" The policy never uses {}.", listed(unused)));
  }

  BarChart chart(const std::vector<Entry>& entries) const {
    BarChart chart{
        .x = shifts_.axis(fmt::format("Worth in {} ({})", measure_.phrase, shifts_.unit())),
        .series = {"Worth"}};
    for (const Entry& entry : entries) {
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
      std::vector<Table::Cell> row = worth_cells(entry);
      row.insert(row.begin(), {{name_of(entry)},
                               {is_ban(entry) ? "banned" : "granted", Tone::faint},
                               {level_with(entry)},
                               {level_without(entry)}});
      row.push_back({"", tone_for(entry), entry.worth.value});
      table.rows.push_back(row);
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
