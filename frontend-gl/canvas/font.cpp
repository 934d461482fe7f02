#include "canvas/font.hpp"

#include <cstddef>
#include <stdexcept>

#include <stb/stb_truetype.h>

namespace cataclysm::canvas {

Font::Font(std::string_view file) : info_(std::make_unique<stbtt_fontinfo>()) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  if (stbtt_InitFont(info_.get(), bytes, 0) == 0) {
    throw std::runtime_error("cannot read a font");
  }
  ems_per_unit_ = stbtt_ScaleForMappingEmToPixels(info_.get(), 1);

  int top = 0;
  stbtt_GetCodepointBox(info_.get(), 'H', nullptr, nullptr, nullptr, &top);
  cap_height_ = static_cast<float>(top) * ems_per_unit_;
}

Font::~Font() = default;

GlyphId Font::glyph_of(char32_t character) const {
  return static_cast<GlyphId>(stbtt_FindGlyphIndex(info_.get(), static_cast<int>(character)));
}

float Font::advance(GlyphId glyph) const {
  int units = 0;
  stbtt_GetGlyphHMetrics(info_.get(), static_cast<int>(glyph), &units, nullptr);
  return static_cast<float>(units) * ems_per_unit_;
}

float Font::kerning(GlyphId left, GlyphId right) const {
  const auto [entry, is_new] = known_kerning_.try_emplace({left, right});
  if (is_new) {
    const int units =
        stbtt_GetGlyphKernAdvance(info_.get(), static_cast<int>(left), static_cast<int>(right));
    entry->second = static_cast<float>(units) * ems_per_unit_;
  }
  return entry->second;
}

Coverage Font::rasterise(GlyphId glyph, float size, float shift) const {
  const float scale = size * ems_per_unit_;
  const auto index = static_cast<int>(glyph);

  Coverage coverage;
  glm::ivec2 end{};
  stbtt_GetGlyphBitmapBoxSubpixel(info_.get(), index, scale, scale, shift, 0, &coverage.offset.x,
                                  &coverage.offset.y, &end.x, &end.y);
  coverage.size = end - coverage.offset;
  coverage.pixels.resize(static_cast<std::size_t>(coverage.size.x) *
                         static_cast<std::size_t>(coverage.size.y));
  stbtt_MakeGlyphBitmapSubpixel(info_.get(), coverage.pixels.data(), coverage.size.x,
                                coverage.size.y, coverage.size.x, scale, scale, shift, 0, index);
  return coverage;
}

}  // namespace cataclysm::canvas
