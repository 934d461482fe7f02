#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ui/draw/easel.hpp"
#include "ui/exhibit.hpp"

namespace cataclysm::ui {

/// A compact window has room for a tall tip only over a panel, and only over one without buttons.
enum class Dock : std::uint8_t { by_anchor, over_status, over_forecast };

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
  Dock dock = Dock::by_anchor;
};

void draw_tip(const Easel& easel, const Tip& tip);

}  // namespace cataclysm::ui
