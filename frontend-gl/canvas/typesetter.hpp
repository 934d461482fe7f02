#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "canvas/font.hpp"
#include "canvas/text_style.hpp"

namespace cataclysm::canvas {

struct PlacedGlyph {
  const Font* font = nullptr;
  GlyphId id{};
  /// From the start of the line, in ems.
  float x = 0;
};

struct TextLine {
  std::vector<PlacedGlyph> glyphs;
  float ems = 0;
  /// Of an em: less than the style asked for if the line had to shrink.
  float size = 0;
  bool cut = false;

  float width() const { return ems * size; }
};

/// Turns UTF-8 into lines of glyphs from the embedded fonts. Needs no OpenGL context.
class Typesetter {
 public:
  Typesetter();

  const Font& font(Face face) const;

  TextLine set(std::string_view text, const TextStyle& style) const;
  /// Breaks `text` at line feeds, and at spaces to keep within the style's `max_width`.
  std::vector<std::string_view> wrap(std::string_view text, const TextStyle& style) const;

 private:
  TextLine set_at_full_size(std::u32string_view text, const TextStyle& style) const;

  std::array<Font, 4> fonts_;
};

}  // namespace cataclysm::canvas
