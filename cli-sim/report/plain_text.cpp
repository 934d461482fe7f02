#include "report/plain_text.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <variant>

#include <boost/locale/utf.hpp>

#include "cataclysm/overloaded.hpp"

namespace cataclysm::sim {
namespace {

constexpr std::size_t line_width = 100;
constexpr int widest_bar = 40;
constexpr int narrowest_bar = 12;
constexpr std::string_view gutter = "  ";

using Row = std::vector<Table::Cell>;

std::size_t width_of(std::string_view text) {
  const auto trailing =
      std::count_if(text.begin(), text.end(), boost::locale::utf::utf_traits<char>::is_trail);
  return text.size() - static_cast<std::size_t>(trailing);
}

/// A name from a file must not be able to move the cursor.
std::string printable(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return text;
}

/// Only blocks that grow to the right come in eighths, so the left is drawn in halves.
std::string two_sided_bar(double share, int width) {
  const int side = width / 2;
  const auto halves = static_cast<int>(std::lround(std::max(-share, 0.0) * side * 2));
  std::string text(static_cast<std::size_t>(side - (halves + 1) / 2), ' ');
  text += halves % 2 == 1 ? "▐" : "";
  for (int cell = 0; cell < halves / 2; ++cell) {
    text += "█";
  }
  return text + "│" + bar(std::max(share, 0.0), side);
}

class TextWriter {
 public:
  explicit TextWriter(Style style) : style_(style) {}

  std::string page(const Document& document) const {
    std::string text = lines({document.question, Tone::strong});
    text += lines({document.setting, Tone::faint});
    for (const std::string& warning : document.warnings) {
      text += lines({warning, Tone::warning});
    }
    const auto add = [&text](const std::string& part) { text += part.empty() ? "" : "\n" + part; };
    add(lines(document.answer));
    for (const Section& section : document.sections) {
      for (const Block& block : section.blocks) {
        add(block.shown == Shown::on_page ? "" : lines(block));
      }
    }
    add(lines({"Digest " + document.digest, Tone::faint}));
    return text;
  }

 private:
  std::string lines(const Block& block) const {
    const Overloaded write{
        [this](const Paragraph& paragraph) { return lines(paragraph); },
        [this](const Headlines& headlines) { return lines(table_of(headlines)); },
        [this](const Table& table) { return lines(table); },
        [this](const Watchlist& list) { return lines(table_of(list)); },
        [](const auto& /*chart*/) { return std::string(); },
    };
    return std::visit(write, block.content);
  }

  std::string lines(const Paragraph& paragraph) const {
    std::string text;
    for (const std::string& line : wrapped(paragraph.text, line_width)) {
      text += painted(line, paragraph.tone) + "\n";
    }
    return text;
  }

  static Table table_of(const Headlines& headlines) {
    using enum Table::Kind;
    Table table{{{"", text}, {"", number}, {"", text}, {"", text}}};
    for (const Headlines::Item& item : headlines.items) {
      const Tone tone = item.tone == Tone::plain ? Tone::strong : item.tone;
      table.rows.push_back(
          {{item.label}, {item.value, tone}, {item.margin}, {item.remark, Tone::faint}});
    }
    return table;
  }

  static Table table_of(const Watchlist& list) {
    using enum Table::Kind;
    Table table{{{"", text}, {"", number}, {"", code}}};
    for (const Watchlist::Item& item : list.items) {
      table.rows.push_back({{item.label}, {item.remark}, {item.command}});
    }
    return table;
  }

  std::string lines(Table table) const {
    draw_bars(table);
    Row titles;
    for (const Table::Column& column : table.columns) {
      titles.push_back({column.title, Tone::faint});
    }
    if (std::any_of(titles.begin(), titles.end(), [](auto& cell) { return !cell.text.empty(); })) {
      table.rows.insert(table.rows.begin(), titles);
    }
    const std::vector<std::size_t> widths = widths_of(table);
    std::string text;
    for (const Row& row : table.rows) {
      text += line(table, widths, row);
    }
    return text;
  }

  std::string line(const Table& table, const std::vector<std::size_t>& widths,
                   const Row& row) const {
    std::string text;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - width_of(row[column].text), ' ');
      const Table::Kind kind = table.columns[column].kind;
      const std::string cell = kind == Table::Kind::bar && row[column].tone == Tone::plain
                                   ? style_.accent(row[column].text)
                                   : painted(printable(row[column].text), row[column].tone);
      text += kind == Table::Kind::number ? padding + cell : cell + padding;
      text += gutter;
    }
    return text.substr(0, text.find_last_not_of(' ') + 1) + "\n";
  }

  static std::vector<std::size_t> widths_of(const Table& table) {
    std::vector<std::size_t> widths(table.columns.size());
    for (const Row& row : table.rows) {
      for (std::size_t column = 0; column < row.size(); ++column) {
        widths[column] = std::max(widths[column], width_of(row[column].text));
      }
    }
    return widths;
  }

  /// They get what room the other columns leave.
  static void draw_bars(Table& table) {
    const std::vector<std::size_t> widths = widths_of(table);
    int room = line_width;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const std::size_t width = std::max(widths[column], width_of(table.columns[column].title));
      room -= static_cast<int>(width + gutter.size());
    }
    for (std::size_t column = 0; column < widths.size(); ++column) {
      if (table.columns[column].kind == Table::Kind::bar) {
        draw_bars(table.rows, column, std::clamp(room, narrowest_bar, widest_bar));
      }
    }
  }

  static void draw_bars(std::vector<Row>& rows, std::size_t column, int width) {
    const bool two_sided = std::any_of(rows.begin(), rows.end(),
                                       [column](const Row& row) { return row[column].bar < 0; });
    for (Row& row : rows) {
      Table::Cell& cell = row[column];
      cell.text = two_sided ? two_sided_bar(cell.bar, width) : bar(cell.bar, width);
    }
  }

  std::string painted(const std::string& text, Tone tone) const {
    switch (tone) {
      case Tone::strong:
        return style_.strong(text);
      case Tone::faint:
        return style_.faint(text);
      case Tone::good:
        return style_.good(text);
      case Tone::bad:
        return style_.bad(text);
      case Tone::warning:
        return style_.warning(text);
      case Tone::plain:
        break;
    }
    return text;
  }

  Style style_;
};

}  // namespace

std::vector<std::string> wrapped(const std::string& text, std::size_t width) {
  std::vector<std::string> lines;
  std::istringstream words(printable(text));
  for (std::string word; words >> word;) {
    if (lines.empty() || width_of(lines.back()) + 1 + width_of(word) > width) {
      lines.push_back(word);
    } else {
      lines.back() += " " + word;
    }
  }
  return lines;
}

std::string to_text(const Document& document, Style style) {
  return TextWriter(style).page(document);
}

}  // namespace cataclysm::sim
