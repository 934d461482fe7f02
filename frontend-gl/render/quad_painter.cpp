#include "render/quad_painter.hpp"

#include <algorithm>
#include <cmath>

#include "render/shaders.hpp"

namespace cataclysm::render {
namespace {

/// A shadow is read from a mipmap this much coarser than its sprite, which softens it.
constexpr int shadow_blur_levels = 2;

/// The mipmap that suits the last sprite. All are painted to one scale, so it serves the rest.
int fitting_level(const DrawList& list, const Texture& sheet, int rows) {
  constexpr float least_texels_per_pixel = 0.95F;
  if (list.sprites.quads().empty()) {
    return 0;
  }
  const QuadVertex& foot = list.sprites.quads().back().front();
  const QuadVertex& head = list.sprites.quads().back().back();
  const float texels = (foot.uv.y - head.uv.y) * static_cast<float>(sheet.size().y);
  const float height =
      list.camera.to_pixel(foot.position).y - list.camera.to_pixel(head.position).y;
  const float pixels = height / list.camera.viewport.y * static_cast<float>(rows);
  const float shrinkage = texels / std::max(pixels, 1.F) / least_texels_per_pixel;
  return static_cast<int>(std::log2(std::max(shrinkage, 1.F)));
}

}  // namespace

// A software renderer pays for each texel that a filter reads, and more for choosing a mipmap.
// Glows are too soft to show the plainest filter, and they cover many pixels.
QuadPainter::QuadPainter(const Effort& effort)
    : hdr_(effort.hdr),
      shadow_(world_program("glow.vert", "sprite_shadow.frag", effort)),
      glow_(world_program("glow.vert", "glow.frag", effort)),
      sprite_(world_program("sprite.vert", "sprite.frag", effort)),
      glow_sampler_(hdr_ ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST, hdr_ ? GL_LINEAR : GL_NEAREST),
      sprite_sampler_(hdr_ ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR, GL_LINEAR) {}

void QuadPainter::draw_afar(const DrawList& list) {
  glEnable(GL_BLEND);
  draw_glows(list.afar);
  glDisable(GL_BLEND);
  Sampler::unbind();
}

// In HDR only sprites write alpha, which tells the edge smoothing to leave them alone.
void QuadPainter::draw_near(const DrawList& list, const Texture& sprite_sheet, int rows) {
  const int level = fitting_level(list, sprite_sheet, rows);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  shadow_.use();
  sprite_sheet.bind_from_level(0, level + shadow_blur_levels);
  sprite_sampler_.bind();
  quads_.draw(list.shadows.quads());
  draw_glows(list.behind);

  glDisable(GL_DEPTH_TEST);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  sprite_.use();
  sprite_sheet.bind_from_level(0, hdr_ ? 0 : level);
  sprite_sampler_.bind();
  quads_.draw(list.sprites.quads());
  draw_glows(list.in_front);

  glDisable(GL_BLEND);
  Sampler::unbind();
  sprite_sheet.bind_from_level(0, 0);
}

void QuadPainter::draw_glows(const GlowLayer& layer) {
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glow_.use();
  glow_shapes_.bind(0);
  glow_sampler_.bind();
  quads_.draw(layer.quads());
}

}  // namespace cataclysm::render
