#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input/navigation.hpp"
#include "ui/field/plan.hpp"
#include "ui/widget.hpp"

// How Campaign's field answers to input.

namespace cataclysm::ui {

inline constexpr std::string_view plinths_row = "plinths";

/// Each `section` is a row for the arrows to move along. While a card is held, only the plinths
/// can have the focus.
Widgets field_widgets(const Context& context, const Layout& layout, const Game& game);

/// The card that the player holds, or that a recording is about to play.
std::optional<CardId> held_card(const Context& context);
/// The name of what the player attends to. In a turn the focus comes before the pointer.
std::string attended(const Context& context, const Game& game, const std::string& hovered);

bool is_playable(const Game& game, CardId card);
bool can_play_a_card(const Game& game);

/// Where an arrow takes the focus: left and right along its row, up and down to the next row.
std::string step_on_field(const Widgets& widgets, const std::string& from, input::Navigation step);
/// Where the focus goes once a card has been picked up or played.
std::string next_in_turn(const Context& context, const Game& game);

}  // namespace cataclysm::ui
