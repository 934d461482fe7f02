#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "ui/layout.hpp"
#include "ui/widget.hpp"

// The widgets inside the tower. A page has only its way out if the game has no tower.

namespace cataclysm::ui {

/// The player's part of the HUD: the pack and, in a fight, its choices.
Widgets climb_widgets(const Context& context, const Layout& layout, const Game& game);
Widgets level_up_page(const Context& context, const Page& page, const Game& game);
Widgets pack_page(const Page& page, const Game& game);

/// "BODY". It also names the talent's widget.
std::string name_of(Talent talent);
/// The pane of each of the pack's places, on its page.
std::vector<Rect> pack_panes(const Page& page, const AscentView& view);
/// The kinds of item that lie on the climber's tile.
std::vector<ItemKind> underfoot(const AscentView& view);

/// Heights on the pack's page.
inline constexpr float underfoot_line = 508;
inline constexpr BySize<float> pack_help_line{630, 331};

}  // namespace cataclysm::ui
