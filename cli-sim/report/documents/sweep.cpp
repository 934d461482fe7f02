#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "report/answers.hpp"
#include "report/documents/parts.hpp"
#include "report/documents/portrait.hpp"
#include "report/terminal.hpp"

namespace cataclysm::sim {
namespace {

/// A grid with more columns than this is listed cell by cell.
constexpr std::size_t most_grid_columns = 12;

class SweepWriter {
 public:
  SweepWriter(const Inquiry& inquiry, const Sweep& sweep)
      : inquiry_(inquiry),
        sweep_(sweep),
        cells_(sweep.cells.each),
        present_(sweep.present_cell()),
        measure_(inquiry.question.measure),
        levels_(measure_, sweep.cells.base),
        shifts_(Notation::of_differences(measure_, sweep.cells.base)) {}

  Document document() const {
    Document document = begin_document(inquiry_, question(), counted(std::ssize(cells_), "cell"));
    document.answer = {answer()};

    const bool is_curve = sweep_.axes.size() == 1;
    const bool fits_grid = !is_curve && sweep_.axes[1].values.size() <= most_grid_columns;
    std::vector<Block>& blocks = document.sections.front().blocks;
    blocks = {is_curve ? curve() : heat_map()};
    if (fits_grid) {
      blocks.push_back({.content = grid(), .shown = Shown::on_terminal});
      blocks.push_back({.content = grid_note(), .shown = Shown::on_terminal});
    }
    blocks.push_back({.content = list(),
                      .title = "Each cell",
                      .caption = "The change is from the figures as they stand, on the same seeds.",
                      .shown = fits_grid ? Shown::on_page : Shown::everywhere});
    if (is_paired()) {
      blocks.push_back(correction_note(sweep_.cells));
    }
    blocks.push_back(watch_block(examples(), "A median run of the lowest and the highest cell."));
    add_portrait(document, {{"", inquiry_.question.setup, sweep_.cells.base_summary}},
                 "the game as it stands");
    return document;
  }

 private:
  bool is_paired() const { return measure_.kind != Measure::Kind::median; }

  std::string question() const {
    std::vector<std::string> keys;
    keys.reserve(sweep_.axes.size());
    for (const Sweep::Axis& axis : sweep_.axes) {
      keys.push_back(axis.knob.key);
    }
    return fmt::format("How does the result move with {}?", listed(keys));
  }

  std::pair<std::size_t, std::size_t> extremes() const {
    const auto [lowest, highest] = std::minmax_element(
        cells_.begin(), cells_.end(),
        [](const Effect& a, const Effect& b) { return a.measured.value < b.measured.value; });
    return {static_cast<std::size_t>(lowest - cells_.begin()),
            static_cast<std::size_t>(highest - cells_.begin())};
  }

  std::string place_of(std::size_t cell) const {
    std::vector<std::string> values;
    for (const Amount value : sweep_.values_in(cell)) {
      values.push_back(
          fmt::format("{} {}", last_part(sweep_.axes[values.size()]), to_string(value)));
    }
    return listed(values);
  }

  std::string answer() const {
    const auto [lowest, highest] = extremes();
    const std::string subject = capitalised(measure_.phrase);
    if (cells_[lowest].measured.value == cells_[highest].measured.value) {
      return fmt::format("{} is {} in every cell.", subject,
                         levels_.value(cells_[lowest].measured.value));
    }
    return fmt::format(
        "{} is lowest with {}, at {}, and highest with {}, at {}. As things stand it is {}.",
        subject, place_of(lowest), levels_.value(cells_[lowest].measured.value), place_of(highest),
        levels_.value(cells_[highest].measured.value), levels_.size(sweep_.cells.base));
  }

  Block curve() const {
    const Sweep::Axis& axis = sweep_.axes.front();
    LineChart chart{.x = axis_of(axis.knob),
                    .y = levels_.axis(measure_.label),
                    .curves = {{measure_.label}},
                    .from_zero = false};
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      chart.curves.front().points.push_back({to_double(axis.values[cell]), cells_[cell].measured});
    }
    if (axis.values.front() <= axis.knob.value && axis.knob.value <= axis.values.back()) {
      chart.x_mark = {"Now " + to_string(axis.knob.value), to_double(axis.knob.value)};
    }
    return {chart, measure_.label, "The band is the 95% interval. " + meaning_of(axis.knob)};
  }

  Block heat_map() const {
    HeatMap map{.x = axis_of(sweep_.axes[1].knob),
                .y = axis_of(sweep_.axes[0].knob),
                .heat = levels_.axis(measure_.label),
                .present = present_};
    for (const Amount value : sweep_.axes[1].values) {
      map.columns.push_back(to_string(value));
    }
    for (const Amount value : sweep_.axes[0].values) {
      map.rows.push_back(to_string(value));
    }
    for (const Effect& cell : cells_) {
      map.cells.push_back(cell.measured);
    }
    return {map, measure_.label, map.present ? "The figures as they stand are outlined." : ""};
  }

  Table grid() const {
    const Sweep::Axis& across = sweep_.axes[1];
    Table table{{{fmt::format("{} ↓  {} →", last_part(sweep_.axes[0]), last_part(across))}}};
    for (const Amount value : across.values) {
      table.columns.push_back({to_string(value) + " "});
    }
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      if (cell % across.values.size() == 0) {
        table.rows.push_back({{to_string(sweep_.values_in(cell).front()), Tone::faint}});
      }
      const Effect& effect = cells_[cell];
      const Tone tone =
          effect.clear ? tone_of(measure_, effect.pairs.difference().value, true) : Tone::plain;
      table.rows.back().push_back(
          {levels_.value(effect.measured.value).append(effect.clear ? clear_mark : " "),
           present_ == cell ? Tone::strong : tone});
    }
    return table;
  }

  Paragraph grid_note() const {
    const auto widest = std::max_element(
        cells_.begin(), cells_.end(),
        [](const Effect& a, const Effect& b) { return a.measured.margin() < b.measured.margin(); });
    const std::string margin = levels_.margin(widest->measured);
    return {margin.empty() ? "" : fmt::format("The widest margin of a cell is {}.", margin),
            Tone::faint};
  }

  /// Enough of a key to tell it from the other axis's.
  std::string last_part(const Sweep::Axis& axis) const {
    const auto tail = [](const std::string& key) { return key.substr(key.rfind('.') + 1); };
    const bool alike =
        sweep_.axes.size() > 1 && tail(sweep_.axes[0].knob.key) == tail(sweep_.axes[1].knob.key);
    return alike ? axis.knob.key : tail(axis.knob.key);
  }

  Table list() const {
    using enum Table::Kind;
    Table table;
    for (const Sweep::Axis& axis : sweep_.axes) {
      table.columns.push_back({axis.knob.key});
    }
    table.columns.insert(table.columns.end(), {{measure_.label}, {"", text}, {"", bar}});
    if (is_paired()) {
      table.columns.insert(table.columns.end(), {{"Change"}, {"", text}, {"", text}});
    }
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      table.rows.push_back(row_for(cell));
    }
    scale_bars(table);
    return table;
  }

  std::vector<Table::Cell> row_for(std::size_t cell) const {
    const Effect& effect = cells_[cell];
    const Tone tone = present_ == cell ? Tone::strong : Tone::plain;
    std::vector<Table::Cell> row;
    for (const Amount value : sweep_.values_in(cell)) {
      row.push_back({to_string(value), tone});
    }
    row.push_back({levels_.value(effect.measured.value), tone});
    row.push_back({levels_.margin(effect.measured), Tone::faint});
    row.push_back({.bar = effect.measured.value});
    if (is_paired()) {
      const std::vector<Table::Cell> change = difference_cells(measure_, shifts_, effect);
      row.insert(row.end(), change.begin(), change.end());
    }
    return row;
  }

  Watchlist examples() const {
    const auto [lowest, highest] = extremes();
    return {{watch_item(inquiry_, "Lowest", cells_[lowest].recipe, cells_[lowest].median_run),
             watch_item(inquiry_, "Highest", cells_[highest].recipe, cells_[highest].median_run)}};
  }

  const Inquiry& inquiry_;
  const Sweep& sweep_;
  const std::vector<Effect>& cells_;
  std::optional<std::size_t> present_;
  const Measure& measure_;
  Notation levels_;
  Notation shifts_;
};

}  // namespace

Document document_of(const Inquiry& inquiry, const Sweep& sweep) {
  return SweepWriter(inquiry, sweep).document();
}

}  // namespace cataclysm::sim
