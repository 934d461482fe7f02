#pragma once

#include <optional>

#include "cataclysm/game.hpp"

#include "art/atlas.hpp"
#include "canvas/canvas.hpp"
#include "ui/context.hpp"
#include "ui/draw/theme.hpp"
#include "ui/layout.hpp"
#include "ui/motion.hpp"

namespace cataclysm::ui {

using canvas::Canvas;

/// What every part of the interface is painted with and from, for one frame.
struct Easel {
  Canvas& canvas;
  const art::Atlas& atlas;
  const Layout& layout;
  const Context& context;
  const Game& game;
  const Motion& motion;
  std::optional<Button> hovered;
  std::optional<Button> focused;

  const State& state() const { return game.state(); }
};

}  // namespace cataclysm::ui
