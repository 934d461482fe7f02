#include "canvas/glyph_sheet.hpp"

#include <tuple>

namespace cataclysm::canvas {
namespace {

Coverage rasterise(const GlyphKey& key) {
  const auto pixels = [](int steps) {
    return static_cast<float>(steps) / GlyphKey::steps_per_pixel;
  };
  const Coverage sharp =
      key.font->rasterise(key.id, pixels(key.size_steps), pixels(key.shift_steps));
  return key.blur_pixels > 0 && !sharp.pixels.empty() ? blurred(sharp, key.blur_pixels) : sharp;
}

}  // namespace

bool GlyphKey::operator<(const GlyphKey& other) const {
  const auto fields = [](const GlyphKey& key) {
    return std::tie(key.id, key.size_steps, key.shift_steps, key.blur_pixels, key.font);
  };
  return fields(*this) < fields(other);
}

GlyphSheet::GlyphSheet() {
  bind(0);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

const SheetGlyph* GlyphSheet::find_or_add(const GlyphKey& key) {
  if (const auto found = glyphs_.find(key); found != glyphs_.end()) {
    return &found->second;
  }
  const Coverage coverage = rasterise(key);
  const std::optional<glm::ivec2> corner = packer_.take(coverage.size);
  if (!corner) {
    return nullptr;
  }
  if (!coverage.pixels.empty()) {
    bind(0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner->x, corner->y, coverage.size.x, coverage.size.y,
                    GL_RED, GL_UNSIGNED_BYTE, coverage.pixels.data());
  }
  return &(glyphs_[key] = {coverage.offset, coverage.size, *corner});
}

void GlyphSheet::clear() {
  glyphs_.clear();
  packer_ = ShelfPacker(side);
}

void GlyphSheet::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture_.id());
}

}  // namespace cataclysm::canvas
