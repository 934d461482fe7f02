#pragma once

#include <optional>
#include <vector>

#include <glm/vec2.hpp>

#include "render/buffers.hpp"
#include "render/lighting.hpp"
#include "render/shaders.hpp"
#include "render/target.hpp"

namespace cataclysm::render {

/// Develops an HDR picture: bloom, tone mapping, dithering and edge smoothing.
class PostProcess {
 public:
  /// Fills the default framebuffer, which is `output_size` large, and leaves it bound. Where
  /// `picture` has an alpha of 1 its edges are smooth already, and are left crisp.
  void develop(const Target& picture, const Grade& grade, glm::ivec2 output_size);

 private:
  void fit(glm::ivec2 size);
  void spread_bloom(const Target& picture) const;
  void map_tones(const Target& picture, const Grade& grade) const;
  void smooth_edges(glm::ivec2 output_size) const;

  Program shrink_ = screen_program("bloom_shrink.frag");
  Program grow_ = screen_program("bloom_grow.frag");
  Program tone_map_ = world_program("screen.vert", "tone_map.frag", {});
  Program smooth_ = screen_program("smooth_edges.frag");
  ScreenTriangle screen_;
  /// From the largest to the smallest.
  std::vector<Target> bloom_;
  std::optional<Target> toned_;
};

}  // namespace cataclysm::render
