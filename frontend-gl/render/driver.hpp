#pragma once

#include <string_view>

namespace cataclysm::render {

/// Whether a driver of this name, as GL_RENDERER gives it, draws without a graphics card.
bool names_software_renderer(std::string_view name);

/// Needs a current OpenGL context.
bool is_software_renderer();

}  // namespace cataclysm::render
