#include "art/atlas.hpp"

#include "art/catalogue.hpp"
#include "render/image.hpp"

namespace cataclysm::art {

struct Atlas::Content {
  Catalogue catalogue;
  render::Texture texture;
};

Atlas::Atlas() {
  render::Image picture = load_atlas_picture();
  render::premultiply(picture);
  content_ = std::make_unique<const Content>(
      Content{Catalogue(picture, load_flame_picture()), render::Texture(picture)});
}

Atlas::~Atlas() = default;

const render::Texture& Atlas::texture() const {
  return content_->texture;
}

const Frame& Atlas::frame(Figure figure, Clip clip, float progress) const {
  return content_->catalogue.frame(figure, clip, progress);
}

render::TextureRegion Atlas::icon(Icon icon) const {
  return content_->catalogue.icon(icon);
}

}  // namespace cataclysm::art
