#include "render/driver.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <array>

namespace cataclysm::render {
namespace {

constexpr std::array<std::string_view, 6> software_renderers{
    "llvmpipe", "softpipe", "SwiftShader", "Software R", "Basic Render Driver", "GDI Generic"};

}  // namespace

bool names_software_renderer(std::string_view name) {
  return std::any_of(
      software_renderers.begin(), software_renderers.end(),
      [name](std::string_view part) { return name.find(part) != std::string_view::npos; });
}

bool is_software_renderer() {
  const auto* const name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return name != nullptr && names_software_renderer(name);
}

}  // namespace cataclysm::render
