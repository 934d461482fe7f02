#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cataclysm/embedded.hpp"

#include "art/atlas.hpp"
#include "render/image.hpp"
#include "render/texture.hpp"

namespace cataclysm::art {

/// The PNG files that the build rendered from the sheets: NAME.png and, for a figure, also
/// NAME_flames.png, which is smaller and has nothing on it but a spot for each flame.
std::span<const EmbeddedFile> pictures();
/// The same for `Troupe::inside`.
std::span<const EmbeddedFile> inside_pictures();

/// Gives the pixels of a sheet such as "wizard" or "wizard_flames", with straight alpha.
using SheetLoader = std::function<render::Image(const std::string& name)>;

/// Cuts the frames and icons out of their sheets and packs them into one picture. Unlike `Atlas`,
/// it needs no OpenGL context.
class Catalogue {
 public:
  /// Blank pixels around each frame and icon, so that its mipmaps take nothing from another.
  static constexpr int padding = 4;

  /// Throws std::runtime_error if a frame's cell is blank or lies outside its sheet.
  Catalogue(const SheetLoader& load, Troupe troupe);
  /// From PNG files, on the desktop.
  explicit Catalogue(std::span<const EmbeddedFile> files, Troupe troupe = Troupe::outside);

  /// Hands over the packed picture, which has straight alpha, and keeps no copy of it.
  render::Image take_picture();

  /// As `Atlas::frame`.
  const Frame& frame(Figure figure, Clip clip, float progress) const;
  /// As `Atlas::portrait`.
  const Frame& portrait(Figure figure) const;
  render::TextureRegion icon(Icon icon) const;
  const Frame& trinket(Trinket trinket) const;

 private:
  render::Image picture_;
  std::map<std::pair<Figure, Clip>, std::vector<Frame>> clips_;
  std::map<Figure, Frame> portraits_;
  std::vector<render::TextureRegion> icons_;
  std::vector<Frame> trinkets_;
};

/// From the pictures that come with the game. Each platform has its own.
Catalogue load_catalogue(Troupe troupe);

}  // namespace cataclysm::art
