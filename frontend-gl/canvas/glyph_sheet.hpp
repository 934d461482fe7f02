#pragma once

#include <map>

#include <glm/vec2.hpp>

#include "canvas/font.hpp"
#include "canvas/shelf_packer.hpp"
#include "render/gl_object.hpp"

namespace cataclysm::canvas {

/// One way of drawing a glyph. Sizes and positions are rounded to steps, to keep their number low.
struct GlyphKey {
  static constexpr int steps_per_pixel = 4;

  const Font* font = nullptr;
  GlyphId id{};
  int size_steps = 0;
  int shift_steps = 0;
  int blur_pixels = 0;

  bool operator<(const GlyphKey& other) const;
};

/// In pixels.
struct SheetGlyph {
  /// From the pen to its top left corner.
  glm::ivec2 offset{};
  glm::ivec2 size{};
  glm::ivec2 corner_in_sheet{};
};

/// A texture of glyphs, each rasterised on first use for the very pixels that it will cover.
class GlyphSheet {
 public:
  /// The largest texture that every WebGL2 device has.
  static constexpr int side = 2048;

  GlyphSheet();

  /// Null if the sheet is full. May change the bound texture.
  const SheetGlyph* find_or_add(const GlyphKey& key);
  void clear();

  void bind(int unit) const;

 private:
  render::GlObject texture_{render::GlKind::texture};
  ShelfPacker packer_{side};
  std::map<GlyphKey, SheetGlyph> glyphs_;
};

}  // namespace cataclysm::canvas
