#include "canvas/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "canvas/shape_parts.hpp"

namespace cataclysm::canvas {
namespace {

/// Never thinner than a pixel, so that a hairline shows at any scale.
Rect snapped(const Rect& pixels) {
  const float left = std::round(pixels.left);
  const float top = std::round(pixels.top);
  return {left, top, std::max(std::round(pixels.right()) - left, 1.F),
          std::max(std::round(pixels.bottom()) - top, 1.F)};
}

float share_before_anchor(Align align) {
  if (align == Align::centre) {
    return 0.5F;
  }
  return align == Align::right ? 1 : 0;
}

int rounded(float value) {
  return static_cast<int>(std::lround(value));
}

}  // namespace

void Canvas::begin(const glm::ivec2& framebuffer_size, float scale) {
  framebuffer_size_ = framebuffer_size;
  scale_ = scale;
  picture_ = nullptr;
  second_picture_ = nullptr;
}

void Canvas::flush() {
  sheet_.bind(QuadBatch::glyph_unit);
  if (picture_ != nullptr) {
    picture_->bind(QuadBatch::picture_unit);
  } else {
    sheet_.bind(QuadBatch::picture_unit);
  }
  if (second_picture_ != nullptr) {
    second_picture_->bind(QuadBatch::second_picture_unit);
  }
  batch_.flush(framebuffer_size_);
}

void Canvas::box(const Rect& rect, const Paint& paint, const Form& form) {
  if (rect.width <= 0 || rect.height <= 0) {
    return;
  }
  const bool sharp_and_upright = form.blur == 0 && form.turn == 0;
  const Rect pixels = to_pixels(rect);
  add_shape(QuadKind::box, sharp_and_upright ? snapped(pixels) : pixels, paint, form);
}

void Canvas::circle(const glm::vec2& centre, float radius, const Paint& paint, Form form) {
  form.radius = radius;
  add_shape(QuadKind::box, to_pixels(Rect::square(centre, 2 * radius)), paint, form);
}

void Canvas::glow(const Rect& rect, Color color) {
  add_shape(QuadKind::box, to_pixels(rect), {color, color.faded(0), Gradient::outward}, {});
}

void Canvas::plaque(const Rect& rect, const Paint& paint, const Form& form) {
  add_shape(QuadKind::plaque, snapped(to_pixels(rect)), paint, form);
}

void Canvas::dart(const Rect& rect, const Paint& paint, const Form& form) {
  add_shape(QuadKind::dart, to_pixels(rect), paint, form);
}

void Canvas::picture(const Rect& rect, const render::Texture& texture,
                     const render::TextureRegion& region, float saturation) {
  Quad quad = quad_for(hold(texture), to_pixels(rect), Color{1, 1, 1, 1});
  quad.region = {region.min, region.max};
  quad.strength = saturation;
  batch_.add(quad);
}

float Canvas::text(std::string_view text, const glm::vec2& at, const TextStyle& style) {
  const TextLine line = typesetter_.set(text, style);
  const glm::vec2 to_pen(-line.width() * share_before_anchor(style.align),
                         typesetter_.font(style.face).cap_height() * line.size / 2);
  const glm::vec2 pen = (at + to_pen) * scale_;
  if (style.halo.color.alpha > 0) {
    add_glyphs(line, {pen.x, std::round(pen.y) + style.halo.drop * scale_}, style.halo.color,
               rounded(style.halo.blur * scale_), style.halo.density);
  }
  add_glyphs(line, pen, style.paint, 0, 1);
  if (observer_ && opacity_ > 0 && !text.empty()) {
    const Rect capitals{at.x + to_pen.x, at.y - to_pen.y, line.width(), 2 * to_pen.y};
    observer_({std::string(text), to_pixels(capitals), line.cut});
  }
  return line.width();
}

void Canvas::paragraph(std::string_view text, glm::vec2 at, const TextStyle& style, float leading) {
  const std::vector<std::string_view> lines = typesetter_.wrap(text, style);
  at.y -= (static_cast<float>(lines.size()) - 1) * leading / 2;
  for (const std::string_view line : lines) {
    this->text(line, at, style);
    at.y += leading;
  }
}

float Canvas::width_of(std::string_view text, const TextStyle& style) const {
  return typesetter_.set(text, style).width();
}

Quad Canvas::quad_for(QuadKind kind, const Rect& pixels, const Paint& paint) const {
  return {.centre = pixels.centre(),
          .half_size = pixels.size() / 2.F,
          .from = paint.from.faded(opacity_),
          .to = paint.to.faded(opacity_),
          .kind = static_cast<float>(kind),
          .gradient = static_cast<float>(paint.gradient)};
}

// Keeps `texture` for the next flush, and returns the kind of quad that shows it.
QuadKind Canvas::hold(const render::Texture& texture) {
  if (picture_ == nullptr || picture_ == &texture) {
    picture_ = &texture;
    return QuadKind::picture;
  }
  if (second_picture_ != nullptr && second_picture_ != &texture) {
    flush();
  }
  second_picture_ = &texture;
  return QuadKind::second_picture;
}

Rect Canvas::to_pixels(const Rect& rect) const {
  return {rect.left * scale_, rect.top * scale_, rect.width * scale_, rect.height * scale_};
}

void Canvas::add_shape(QuadKind kind, const Rect& pixels, const Paint& paint, const Form& form) {
  if (opacity_ * std::max(paint.from.alpha, paint.to.alpha) <= 0 || form.sweep <= 0) {
    return;
  }
  Quad quad = quad_for(kind, pixels, paint);
  quad.radius = form.radius * scale_;
  quad.stroke = form.stroke > 0 ? std::max(form.stroke * scale_, 1.F) : 0;
  quad.blur = form.blur * scale_;
  quad.turn = form.turn;
  quad.sweep = form.sweep;
  const ShapeParts parts(quad);
  for (const glm::vec4& region : parts.regions()) {
    quad.region = region;
    batch_.add(quad);
  }
}

void Canvas::add_glyphs(const TextLine& line, const glm::vec2& pen, const Paint& paint,
                        int blur_pixels, float density) {
  constexpr int steps = GlyphKey::steps_per_pixel;
  const float size = line.size * scale_;
  for (const PlacedGlyph& placed : line.glyphs) {
    const float x = pen.x + placed.x * size;
    const int shift = blur_pixels > 0 ? 0 : static_cast<int>((x - std::floor(x)) * steps);
    const SheetGlyph* glyph =
        sheet_glyph({placed.font, placed.id, rounded(size * steps), shift, blur_pixels});
    if (glyph == nullptr || glyph->size.x == 0) {
      continue;
    }
    const glm::vec2 offset(glyph->offset);
    const glm::vec2 extent(glyph->size);
    const auto color_at = [&](float below_baseline) {
      const float share = 1 + below_baseline / (placed.font->cap_height() * size);
      return mix(paint.from, paint.to, std::clamp(share, 0.F, 1.F));
    };
    const Rect pixels{std::floor(x) + offset.x, std::round(pen.y) + offset.y, extent.x, extent.y};

    Quad quad =
        quad_for(QuadKind::glyph, pixels, {color_at(offset.y), color_at(offset.y + extent.y)});
    quad.region = {glyph->corner_in_sheet, glyph->corner_in_sheet + glyph->size};
    quad.blur = static_cast<float>(blur_pixels);
    quad.strength = density;
    batch_.add(quad);
  }
}

// Null only for a glyph that is larger than the whole sheet.
const SheetGlyph* Canvas::sheet_glyph(const GlyphKey& key) {
  if (const SheetGlyph* glyph = sheet_.find_or_add(key)) {
    return glyph;
  }
  flush();
  sheet_.clear();
  return sheet_.find_or_add(key);
}

}  // namespace cataclysm::canvas
