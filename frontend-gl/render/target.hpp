#pragma once

#include <cstdint>
#include <optional>

#include <glm/vec2.hpp>

#include "render/gl_object.hpp"

namespace cataclysm::render {

/// A `shadow` holds only depths, to be read through a sampler2DShadow.
enum class TargetKind : std::uint8_t { bytes, bytes_with_depth, hdr, hdr_with_depth, shadow };

/// A picture to draw into and then read from.
class Target {
 public:
  /// Throws std::runtime_error if the driver cannot draw into it.
  Target(TargetKind kind, glm::ivec2 size);

  glm::ivec2 size() const { return size_; }
  /// Also sets the viewport.
  void draw_into() const;
  void bind_texture(int unit) const;

 private:
  glm::ivec2 size_;
  GlObject framebuffer_{GlKind::framebuffer};
  GlObject texture_{GlKind::texture};
  std::optional<GlObject> depth_;
};

/// Binds the default framebuffer, which is `size` large, and sets the viewport.
void draw_into_screen(glm::ivec2 size);

}  // namespace cataclysm::render
