#include "art/atlas.hpp"

#include <utility>

#include "art/catalogue.hpp"
#include "render/image.hpp"

namespace cataclysm::art {

struct Atlas::Content {
  Catalogue catalogue;
  render::Texture texture;
};

Atlas::Atlas(Troupe troupe) {
  Catalogue catalogue = load_catalogue(troupe);
  render::Image picture = catalogue.take_picture();
  render::premultiply(picture);
  content_ =
      std::make_unique<const Content>(Content{std::move(catalogue), render::Texture(picture)});
}

Atlas::~Atlas() = default;

const render::Texture& Atlas::texture() const {
  return content_->texture;
}

const Frame& Atlas::frame(Figure figure, Clip clip, float progress) const {
  return content_->catalogue.frame(figure, clip, progress);
}

const Frame& Atlas::portrait(Figure figure) const {
  return content_->catalogue.portrait(figure);
}

render::TextureRegion Atlas::icon(Icon icon) const {
  return content_->catalogue.icon(icon);
}

const Frame& Atlas::trinket(Trinket trinket) const {
  return content_->catalogue.trinket(trinket);
}

}  // namespace cataclysm::art
