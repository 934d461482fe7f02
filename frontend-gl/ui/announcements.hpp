#pragma once

#include <optional>

#include "ui/messages.hpp"

// The words for what happens outside the tower.
namespace cataclysm::ui {

/// `game` has already had the event.
std::optional<Message> announcement_of(const Event& event, const Game& game);
/// Names the phase that `game` is in, unless the fight is on.
std::optional<Message> opening_banner(const Game& game);

}  // namespace cataclysm::ui
