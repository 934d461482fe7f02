#include "art/gallery.hpp"

#include "art/gallery_sheet.hpp"

namespace cataclysm::art {
namespace {

render::TextureRegion region_of(const Exhibit& exhibit, const render::Texture& texture) {
  const glm::vec2 size(texture.size());
  return {glm::vec2(exhibit.box.min) / size, glm::vec2(exhibit.box.max) / size};
}

}  // namespace

Gallery::Gallery() : texture_(load_gallery_sheet()) {}

std::optional<render::TextureRegion> Gallery::find(Subject subject, std::string_view id) const {
  const Exhibit* exhibit = find_exhibit(subject, id);
  return exhibit != nullptr ? std::optional(region_of(*exhibit, texture_)) : std::nullopt;
}

render::TextureRegion Gallery::picture(Subject subject, std::string_view id) const {
  return region_of(exhibit_or_plain(subject, id), texture_);
}

}  // namespace cataclysm::art
