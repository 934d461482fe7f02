#pragma once

#include <cstddef>

#include <glm/vec2.hpp>

namespace cataclysm::render {

/// How much work the renderer puts into a frame. The defaults are the most.
struct Effort {
  /// With this, the world is drawn in HDR and then developed, with bloom and smoothed edges.
  /// Without it, each shader develops its own colour and draws straight onto the screen, all but
  /// the distance, which is drawn at half the resolution and stretched.
  bool hdr = true;
  /// An HDR picture has at most this many rows, and is stretched to the screen.
  int most_rows = 4320;
  std::size_t point_lights = 16;
  glm::ivec2 shadow_map_size{2048, 1024};
  /// How often a pixel reads the shadow map: 4 for soft edges, 1 for harder ones, or 0.
  int shadow_taps = 4;
  /// Otherwise shadows fall only on the floor.
  bool shadows_on_solids = true;
  /// The meshes' shadows are cast afresh at least once in this many frames.
  int shadow_interval = 1;
  /// A steady backdrop is repainted in this many slices, one in each frame.
  int backdrop_slices = 1;
};

}  // namespace cataclysm::render
