#pragma once

#include <optional>
#include <string>

#include "ui/draw/easel.hpp"
#include "ui/exhibit.hpp"

namespace cataclysm::ui {

/// A tooltip on Campaign's field.
struct Tip {
  Rect anchor;
  std::string title;
  std::string subtitle;
  RulesText text;
  Color accent = ink::gold;
  std::optional<SentryFigures> figures;
  /// What a card would change them from.
  std::optional<SentryFigures> before;
  Yield yield = Yield::damage;
  /// It goes to the top corner that is further from `anchor`, where a compact window has room.
  bool docks = false;
};

void draw_tip(const Easel& easel, const Tip& tip);

}  // namespace cataclysm::ui
