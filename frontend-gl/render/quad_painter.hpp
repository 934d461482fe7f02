#pragma once

#include "render/buffers.hpp"
#include "render/draw_list.hpp"
#include "render/effort.hpp"
#include "render/program.hpp"
#include "render/sampler.hpp"
#include "render/texture.hpp"

namespace cataclysm::render {

/// Blends a draw list's layers of quads over the bound framebuffer, with one call for each. The
/// depth test must be on, and is left off by `draw_near`.
class QuadPainter {
 public:
  explicit QuadPainter(const Effort& effort);

  void draw_afar(const DrawList& list);
  /// `rows` is the height of the framebuffer.
  void draw_near(const DrawList& list, const Texture& sprite_sheet, int rows);

 private:
  void draw_glows(const GlowLayer& layer);

  bool hdr_;
  Program shadow_;
  Program glow_;
  Program sprite_;
  Sampler glow_sampler_;
  Sampler sprite_sampler_;
  Texture glow_shapes_{paint_glow_shapes()};
  QuadStream quads_;
};

}  // namespace cataclysm::render
