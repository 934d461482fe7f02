#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "render/texture.hpp"

namespace cataclysm::art {

/// What a picture is of. Cards are 3:2 and scenes 12:5, both painted to their edges. The rest are
/// square emblems on a clear ground.
enum class Subject : std::uint8_t {
  card,
  sentry_class,
  boon,
  relic,
  equipment,
  family_modifier,
  trait,
  family,
  symbol,
  scene,
  item
};

/// Campaign's and Ascent's illustrations in one texture: sRGB values with premultiplied alpha. A
/// picture has the id that the rules give to its piece. svg/gallery.svg lists them all.
class Gallery {
 public:
  /// Needs a current OpenGL context.
  Gallery();

  const render::Texture& texture() const { return texture_; }

  std::optional<render::TextureRegion> find(Subject subject, std::string_view id) const;
  /// Falls back to the subject's plain picture. Each type of card has a plain picture of its own,
  /// with the id "sentry", "mutation" or "aura"; an unknown card gets the mutation's.
  render::TextureRegion picture(Subject subject, std::string_view id) const;

 private:
  render::Texture texture_;
};

}  // namespace cataclysm::art
