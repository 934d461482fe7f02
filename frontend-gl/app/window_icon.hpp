#pragma once

#include <span>

#include "cataclysm/embedded.hpp"

struct GLFWwindow;

namespace cataclysm::app {

/// The game's icon as a PNG of each size.
std::span<const EmbeddedFile> icon_files();

/// Offers every size to the desktop, which picks.
void set_icon(GLFWwindow* window);

}  // namespace cataclysm::app
