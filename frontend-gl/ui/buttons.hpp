#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "cataclysm/names.hpp"

#include "ui/context.hpp"
#include "ui/layout.hpp"
#include "ui/requests.hpp"

namespace cataclysm::ui {

Request request_of(Button button);
std::string_view label_of(Button button, Phase phase);

Button button_of(Work work);
Button button_of(Spell spell);

/// What the bottom left corner shows.
enum class WorkCorner : std::uint8_t { nothing, panel, reminder };
WorkCorner work_corner(const Context& context, Phase phase);

/// Whether the button is shown and answers to the player.
bool is_live(Button button, const Context& context, Phase phase);
std::optional<Button> button_under_pointer(const Context& context, Phase phase);
bool panel_under_pointer(const Context& context, Phase phase);

}  // namespace cataclysm::ui
