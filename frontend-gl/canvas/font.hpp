#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string_view>
#include <utility>

#include "canvas/coverage.hpp"

struct stbtt_fontinfo;  // NOLINT(readability-identifier-naming): stb_truetype names it.

namespace cataclysm::canvas {

enum class GlyphId : std::uint16_t {};
inline constexpr GlyphId missing_glyph{0};

/// A TrueType or OpenType font. Lengths are in ems.
class Font {
 public:
  /// `file` must outlive the font. Throws std::runtime_error if it holds none.
  explicit Font(std::string_view file);
  ~Font();

  GlyphId glyph_of(char32_t character) const;
  float advance(GlyphId glyph) const;
  /// What to add to the advance between two glyphs.
  float kerning(GlyphId left, GlyphId right) const;
  float cap_height() const { return cap_height_; }

  /// At `size` pixels to the em, with the pen `shift` of a pixel to the right.
  Coverage rasterise(GlyphId glyph, float size, float shift) const;

 private:
  std::unique_ptr<stbtt_fontinfo> info_;
  float ems_per_unit_ = 0;
  float cap_height_ = 0;
  /// Finding a pair in the file means a search through all of its positioning tables.
  mutable std::map<std::pair<GlyphId, GlyphId>, float> known_kerning_;
};

}  // namespace cataclysm::canvas
