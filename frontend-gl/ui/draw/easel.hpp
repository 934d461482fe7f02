#pragma once

#include <string>

#include "cataclysm/game.hpp"

#include "art/atlas.hpp"
#include "art/gallery.hpp"
#include "canvas/canvas.hpp"
#include "ui/context.hpp"
#include "ui/draw/theme.hpp"
#include "ui/layout.hpp"
#include "ui/motion.hpp"
#include "ui/widget.hpp"

namespace cataclysm::ui {

using canvas::Canvas;

struct ClimbMemory;

/// What every part of the interface is painted with and from, for one frame.
struct Easel {
  Canvas& canvas;
  const art::Atlas& atlas;
  const art::Gallery& gallery;
  const Layout& layout;
  const Context& context;
  const Game& game;
  const Motion& motion;
  const ClimbMemory& climb;
  const Widgets& widgets;
  /// The name of the widget under the pointer, or empty.
  std::string hovered;

  const State& state() const { return game.state(); }
  const Page& page() const { return layout.page; }
  bool compact() const { return layout.page.compact; }
};

}  // namespace cataclysm::ui
