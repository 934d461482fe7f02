#pragma once

#include <cstdint>
#include <string_view>

#include "cataclysm/names.hpp"

#include "ui/context.hpp"
#include "ui/layout.hpp"

namespace cataclysm::ui {

/// The name of the button's widget.
std::string_view name_of(Button button);
std::string_view label_of(Button button, Phase phase);

Button button_of(Work work);
Button button_of(Spell spell);
input::Action action_of(Spell spell);

/// What the bottom left corner shows.
enum class WorkCorner : std::uint8_t { nothing, panel, reminder };
WorkCorner work_corner(const Context& context, Phase phase);

/// The hand takes its place and, in a compact layout, so do the work panel and the viewer. The
/// thumbs' controls come and go with it.
bool shows_dock(const Context& context, const State& state);

/// Whether the pointer is over a panel or a screen, where a click must not cast.
bool panel_under_pointer(const Context& context, Phase phase);

/// Whether the pointer is an arrow, rather than a crosshair.
bool shows_arrow(const Context& context, const Game& game);

}  // namespace cataclysm::ui
