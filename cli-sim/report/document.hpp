#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "report/charts.hpp"

// An answer as a person reads it. Commands fill one in, and the terminal and the HTML page each
// lay it out. All of its text is plain text.

namespace cataclysm::sim {

enum class Tone : std::uint8_t { plain, strong, faint, good, bad, warning };

struct Paragraph {
  std::string text;
  Tone tone = Tone::plain;
};

/// The few figures to read first.
struct Headlines {
  struct Item {
    std::string label;
    /// Such as "11.24", "± 0.06" and "95% interval 11.19 to 11.30". The last two may be empty.
    std::string value;
    std::string margin;
    std::string remark;
    Tone tone = Tone::plain;
  };

  std::vector<Item> items;
};

struct Table {
  enum class Kind : std::uint8_t { text, code, number, bar };

  struct Column {
    std::string title;
    Kind kind = Kind::number;
  };
  struct Cell {
    std::string text;
    Tone tone = Tone::plain;
    /// In a column of bars, from -1 to 1. Zero is in the middle if any in the column is negative.
    double bar = 0;
  };

  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;
};

/// Runs to look at, each with the command that opens it in the game.
struct Watchlist {
  struct Item {
    /// Such as "Median" and "11 days".
    std::string label;
    std::string remark;
    std::string command;
  };

  std::vector<Item> items;
};

/// A chart appears on the page alone, whatever its block says.
enum class Shown : std::uint8_t { everywhere, on_terminal, on_page };

struct Block {
  std::variant<Paragraph, Headlines, Table, Watchlist, LineChart, ColumnChart, BarChart, HeatMap,
               Gauges>
      content;
  /// The terminal leaves these two out. The caption says how to read the block.
  std::string title;
  std::string caption;
  Shown shown = Shown::everywhere;
  /// Whether it may share the page's width with its neighbours.
  bool narrow = false;
};

struct Section {
  /// For the page alone. The first section follows the answer directly, and has none.
  std::string title;
  std::vector<Block> blocks;
};

struct Document {
  /// The command's name, such as "compare".
  std::string kind;
  /// Such as "What does banning void_lance do?".
  std::string question;
  /// Such as "steady plays classic: 1,000 runs, seeds 1 to 1000".
  std::string setting;
  /// A sentence or two.
  Paragraph answer;
  /// That the result is partial, that runs stalled, and the like.
  std::vector<std::string> warnings;
  std::vector<Section> sections;
  /// The command line that gives this result again.
  std::string command;
  std::string digest;
  /// Such as "cataclysm-sim 0.1.0".
  std::string program;
};

}  // namespace cataclysm::sim
