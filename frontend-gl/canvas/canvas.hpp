#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include <glm/vec2.hpp>

#include "canvas/glyph_sheet.hpp"
#include "canvas/paint.hpp"
#include "canvas/quad_batch.hpp"
#include "canvas/rect.hpp"
#include "canvas/text_mark.hpp"
#include "canvas/text_style.hpp"
#include "canvas/typesetter.hpp"
#include "render/texture.hpp"

namespace cataclysm::canvas {

/// How a shape's edge is drawn.
struct Form {
  /// Of a box's corners.
  float radius = 0;
  /// Draws only a border of this width, inside the edge.
  float stroke = 0;
  /// How far the edge fades, to either side. This makes shadows and glows.
  float blur = 0;
  /// Clockwise about the centre, in whole turns.
  float turn = 0;
  /// The share of the shape that is drawn, clockwise from its top. This makes arcs and sectors.
  float sweep = 1;
};

/// A 2D painter. It draws a frame in a few calls, unless its pictures come from more than two
/// textures or the glyph sheet fills. Lengths are in the caller's units, from the top left corner;
/// text and sharp upright boxes are fitted to whole pixels.
class Canvas {
 public:
  /// Fades all that is painted while it lives.
  class Fade {
   public:
    Fade(Canvas& canvas, float opacity) : canvas_(canvas), earlier_(canvas.opacity_) {
      canvas.opacity_ *= opacity;
    }
    ~Fade() { canvas_.opacity_ = earlier_; }
    Fade(const Fade&) = delete;
    Fade& operator=(const Fade&) = delete;

   private:
    Canvas& canvas_;
    float earlier_;
  };

  /// Starts a frame in which a unit is `scale` pixels.
  void begin(const glm::ivec2& framebuffer_size, float scale);
  /// Draws all that was painted over the bound framebuffer.
  void flush();

  void box(const Rect& rect, const Paint& paint, const Form& form = {});
  void circle(const glm::vec2& centre, float radius, const Paint& paint, Form form = {});
  /// An ellipse of light that fades to nothing at the sides of `rect`.
  void glow(const Rect& rect, Color color);
  /// A box whose left and right ends are pointed.
  void plaque(const Rect& rect, const Paint& paint, const Form& form = {});
  /// An arrowhead that points up.
  void dart(const Rect& rect, const Paint& paint, const Form& form = {});
  /// `texture` has premultiplied alpha, and must live until the next flush.
  void picture(const Rect& rect, const render::Texture& texture,
               const render::TextureRegion& region, float saturation = 1);

  /// One line, with the middle of its capitals at the height of `at`. Returns its width.
  float text(std::string_view text, const glm::vec2& at, const TextStyle& style);
  /// Lines `leading` apart, wrapped to the style's `max_width` and centred on the height of `at`.
  void paragraph(std::string_view text, glm::vec2 at, const TextStyle& style, float leading);
  float width_of(std::string_view text, const TextStyle& style) const;
  /// How many lines `paragraph` would set.
  std::size_t count_lines(std::string_view text, const TextStyle& style) const {
    return typesetter_.wrap(text, style).size();
  }
  void observe_text(TextObserver observer) { observer_ = std::move(observer); }

 private:
  Quad quad_for(QuadKind kind, const Rect& pixels, const Paint& paint) const;
  QuadKind hold(const render::Texture& texture);
  Rect to_pixels(const Rect& rect) const;
  void add_shape(QuadKind kind, const Rect& pixels, const Paint& paint, const Form& form);
  void add_glyphs(const TextLine& line, const glm::vec2& pen, const Paint& paint, int blur_pixels,
                  float density);
  const SheetGlyph* sheet_glyph(const GlyphKey& key);

  Typesetter typesetter_;
  GlyphSheet sheet_;
  QuadBatch batch_;
  const render::Texture* picture_ = nullptr;
  const render::Texture* second_picture_ = nullptr;
  glm::ivec2 framebuffer_size_{};
  float scale_ = 1;
  float opacity_ = 1;
  TextObserver observer_;
};

}  // namespace cataclysm::canvas
