#pragma once

#include <string>
#include <vector>

#include "report/document.hpp"
#include "report/inquiry.hpp"
#include "report/notation.hpp"
#include "studies/effects.hpp"
#include "studies/knob.hpp"

// What the documents of several commands share.

namespace cataclysm::sim {

/// With its setting, warnings and footer, and one empty section. `each` says what played each
/// seed, such as "7 variants"; for none, there was only one.
Document begin_document(const Inquiry& inquiry, std::string question, const std::string& each = "");

std::string watch_command(const Inquiry& inquiry, const cli::Recipe& recipe, Seed seed);
Watchlist::Item watch_item(const Inquiry& inquiry, std::string label, const cli::Recipe& recipe,
                           const Example& run);
Block watch_block(Watchlist list, std::string caption);

/// One side of a pair of variants.
struct Contender {
  std::string label;
  const cli::Recipe& recipe;
};

/// Both runs of the seed.
void add_flip(Watchlist& list, const Inquiry& inquiry, const Flip& flip, const Contender& a,
              const Contender& b);
/// The seed that went furthest the way of the mean difference, if any did.
void add_telling_flip(Watchlist& list, const Inquiry& inquiry, const PairedSample& pairs,
                      const Contender& a, const Contender& b);

/// Follows a difference that survives the correction.
inline constexpr std::string_view clear_mark = "*";
Table::Cell mark_cell(bool clear);
/// The difference, its margin and its mark.
std::vector<Table::Cell> difference_cells(const Measure& measure, const Notation& notation,
                                          const Effect& effect);
/// Says what the mark means, and how many differences have it.
Block correction_note(const Effects& effects, Shown shown = Shown::everywhere);

Axis axis_of(const Knob& knob);
/// A sentence for a caption, or nothing.
std::string meaning_of(const Knob& knob);

/// Divides by the largest size, so that the longest bar of a table fills its column.
void scale_bars(Table& table);

}  // namespace cataclysm::sim
