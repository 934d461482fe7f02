#include "render/driver.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <array>

namespace cataclysm::render {
namespace {

constexpr std::array<std::string_view, 6> software_renderers{
    "llvmpipe", "softpipe", "SwiftShader", "Software R", "Basic Render Driver", "GDI Generic"};

/// A browser keeps the driver's name out of GL_RENDERER, and gives it here.
constexpr GLenum unmasked_renderer = 0x9246;

std::string_view driver_text(GLenum name) {
  const auto* const text = reinterpret_cast<const char*>(glGetString(name));
  return text == nullptr ? "" : text;
}

bool has_webgl_extension(std::string_view name) {
  return is_embedded_gl() && driver_text(GL_EXTENSIONS).find(name) != std::string_view::npos;
}

}  // namespace

bool names_software_renderer(std::string_view name) {
  return std::any_of(
      software_renderers.begin(), software_renderers.end(),
      [name](std::string_view part) { return name.find(part) != std::string_view::npos; });
}

bool is_software_renderer() {
  const bool is_masked = has_webgl_extension("WEBGL_debug_renderer_info");
  return names_software_renderer(driver_text(is_masked ? unmasked_renderer : GL_RENDERER));
}

bool is_embedded_gl() {
  return driver_text(GL_VERSION).starts_with("OpenGL ES");
}

bool can_draw_hdr() {
  return !is_embedded_gl() || has_webgl_extension("EXT_color_buffer_float") ||
         has_webgl_extension("EXT_color_buffer_half_float");
}

}  // namespace cataclysm::render
