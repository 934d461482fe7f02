#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include <glm/vec2.hpp>

#include "cataclysm/embedded.hpp"

#include "art/atlas.hpp"
#include "render/image.hpp"
#include "render/texture.hpp"

namespace cataclysm::art {

/// The PNG files that the build rendered from svg/atlas.svg.
std::span<const EmbeddedFile> pictures();

/// The atlas as the build rendered it, with straight alpha.
render::Image load_atlas_picture();
/// The same drawing, smaller, with nothing on it but a spot for each flame.
render::Image load_flame_picture();

/// Finds the frames and icons in the atlas. Unlike `Atlas`, it needs no OpenGL context.
class Catalogue {
 public:
  /// Blank pixels around each frame and icon, so that its mipmaps take nothing from another.
  static constexpr int padding = 4;

  /// Throws std::runtime_error if a frame's cell is blank or lies outside `picture`.
  Catalogue(const render::Image& picture, const render::Image& flames);

  /// As `Atlas::frame`.
  const Frame& frame(Figure figure, Clip clip, float progress) const;
  render::TextureRegion icon(Icon icon) const;

 private:
  glm::ivec2 picture_size_;
  std::map<std::pair<Figure, Clip>, std::vector<Frame>> clips_;
};

}  // namespace cataclysm::art
