#pragma once

#include <cstdint>

#include "render/image.hpp"
#include "render/texture.hpp"

namespace cataclysm::render {

enum class GlowShape : std::uint8_t {
  /// Bright in the middle, with a long falloff.
  halo,
  /// Even, with a soft edge.
  disc,
  /// A glint with four points.
  star,
  ring,
  /// A ragged cloud.
  puff,
  /// A teardrop that points along its x axis.
  flame,
  /// A crisp diamond.
  shard,
  crescent,
  /// Even along x and soft across it, for lines that join up.
  band,
};

/// The share of its radius beyond which a shape is too faint to see, and so is not drawn.
constexpr float visible_share(GlowShape shape) {
  return shape == GlowShape::halo ? 0.72F : 1;
}

/// Every shape in one picture. It holds the square root of each pixel's strength, which keeps
/// faint edges free of banding.
Image paint_glow_shapes();
TextureRegion region_of(GlowShape shape);

}  // namespace cataclysm::render
