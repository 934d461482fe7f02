#pragma once

#include <cstdint>
#include <variant>

#include "cataclysm/commands.hpp"

namespace cataclysm::ui {

enum class Screen : std::uint8_t { start, playing, paused, defeat };

/// What a button can ask of the application, besides a command to the game.
enum class AppRequest : std::uint8_t { begin, pause, resume, new_run, quit, drink };

using Request = std::variant<AppRequest, Command>;

/// Moving through a menu without a pointer.
enum class Navigation : std::uint8_t { next, previous, activate };

}  // namespace cataclysm::ui
