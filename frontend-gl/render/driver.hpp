#pragma once

#include <string_view>

namespace cataclysm::render {

/// Whether a driver of this name, as GL_RENDERER gives it, draws without a graphics card.
bool names_software_renderer(std::string_view name);

// These need a current OpenGL context.

bool is_software_renderer();
/// Whether it is OpenGL ES, as WebGL2 is.
bool is_embedded_gl();
/// Whether it can draw into half floats, which WebGL2 does only with an extension.
bool can_draw_hdr();

}  // namespace cataclysm::render
