#pragma once

#include <glm/vec2.hpp>

#include "render/gl_object.hpp"
#include "render/image.hpp"

namespace cataclysm::render {

/// A part of a texture, from 0 to 1. `min` is its top left corner.
struct TextureRegion {
  glm::vec2 min{};
  glm::vec2 max{};
};

/// An RGBA texture with mipmaps. Its values are the image's own, with no colour conversion.
class Texture {
 public:
  explicit Texture(const Image& image);

  glm::ivec2 size() const { return size_; }
  void bind(int unit) const;
  /// Also hides the mipmaps that are finer than `level`, until it is called again.
  void bind_from_level(int unit, int level) const;

 private:
  glm::ivec2 size_;
  GlObject texture_{GlKind::texture};
};

}  // namespace cataclysm::render
