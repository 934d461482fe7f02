#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "report/html/blocks.hpp"
#include "report/html/fold.hpp"
#include "report/html/numbers.hpp"
#include "report/html/plot.hpp"
#include "report/html/svg.hpp"

namespace cataclysm::sim::html {
namespace {

/// A longer cell may wrap. Shorter ones make a table scroll instead.
constexpr std::size_t longest_unwrapped = 28;

std::string_view class_of_column(Table::Kind kind) {
  switch (kind) {
    case Table::Kind::text:
      return "words";
    case Table::Kind::code:
      return "code";
    case Table::Kind::number:
      return "number";
    case Table::Kind::bar:
      return "bars";
  }
  return "";
}

/// Where zero lies across each column, if it holds bars.
std::vector<double> origins_of(const Table& table) {
  std::vector<double> origins(table.columns.size());
  for (const std::vector<Table::Cell>& row : table.rows) {
    for (std::size_t column = 0; column < std::min(row.size(), origins.size()); ++column) {
      if (row[column].bar < 0) {
        origins[column] = 0.5;
      }
    }
  }
  return origins;
}

Markup bar_of(const Table::Cell& cell, double origin) {
  const double length = std::isnan(cell.bar) ? 0 : std::clamp(cell.bar, -1.0, 1.0);
  Markup shapes = box("bar", {origin, 0}, {origin + length * (1 - origin), 1});
  if (origin > 0) {
    shapes += line("axis", {origin, 0}, {origin, 1});
  }
  return picture(shapes);
}

std::string classes_of(const Table::Cell& cell, Table::Kind kind) {
  std::string classes(class_of_column(kind));
  if (cell.tone != Tone::plain) {
    classes += fmt::format(" {}", class_of(cell.tone));
  }
  if (count_characters(cell.text) > longest_unwrapped) {
    classes += " long";
  }
  return classes;
}

Markup cell_of(const Table::Cell& cell, Table::Kind kind, double origin) {
  const Markup bar = kind == Table::Kind::bar ? bar_of(cell, origin) : Markup();
  const std::string shown = kind == Table::Kind::number ? with_minus_sign(cell.text) : cell.text;
  return element("td", {{"class", classes_of(cell, kind)}}, bar + text(shown));
}

Markup head_of(const Table& table) {
  Markup titles;
  bool any_titled = false;
  for (const Table::Column& column : table.columns) {
    const std::string classes = classes_of({column.title}, column.kind);
    titles += element("th", {{"scope", "col"}, {"class", classes}}, text(column.title));
    any_titled = any_titled || !column.title.empty();
  }
  return any_titled ? element("thead", element("tr", titles)) : Markup();
}

Markup body_of(const Table& table) {
  const std::vector<double> origins = origins_of(table);
  Markup rows;
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    std::vector<Table::Cell> row = table.rows[index];
    row.resize(table.columns.size());
    Markup cells;
    for (std::size_t column = 0; column < row.size(); ++column) {
      cells += cell_of(row[column], table.columns[column].kind, origins[column]);
    }
    rows += part("tr", is_in_tail(index, table.rows.size()) ? "tail" : "", cells);
  }
  return element("tbody", rows);
}

}  // namespace

Markup render(const Table& table) {
  if (table.rows.empty()) {
    return nothing_to_show();
  }
  const Markup whole = element("table", head_of(table) + body_of(table));
  return folded(part("div", "scroller", whole), table.rows.size());
}

}  // namespace cataclysm::sim::html
