#include "render/glow_shapes.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"

namespace cataclysm::render {
namespace {

constexpr int shape_count = static_cast<int>(GlowShape::band) + 1;
constexpr int cell_pixels = 128;
/// The share of a cell that its shape covers. The rest keeps neighbours apart in the mipmaps.
constexpr float cell_fill = 0.875F;

float squared(float value) {
  return value * value;
}

float halo_strength(float radius) {
  return squared(smooth_ramp(1, 0, radius)) / (1 + 8 * squared(radius));
}

float flame_strength(glm::vec2 point) {
  const float along = ramp(-1, 1, point.x);
  const float half_width = 2.3F * std::sqrt(along) * (1 - along);
  return smooth_ramp(0, 0.3F, half_width - std::abs(point.y));
}

/// `point` runs from -1 to 1 across the shape.
float strength(GlowShape shape, glm::vec2 point) {
  const float radius = glm::length(point);
  const float inside = ramp(1, 0, radius);
  const glm::vec2 folded = glm::abs(point);
  switch (shape) {
    case GlowShape::halo:
      return halo_strength(radius * visible_share(shape)) * smooth_ramp(1, 0.7F, radius);
    case GlowShape::disc:
      return smooth_ramp(1, 0.35F, radius);
    case GlowShape::star:
      return squared(ramp(1.1F, 0.35F, std::sqrt(folded.x) + std::sqrt(folded.y))) *
             ramp(0, 0.2F, inside);
    case GlowShape::ring:
      return smooth_ramp(1, 0.94F, radius) * std::pow(ramp(0.4F, 0.94F, radius), 5.F);
    case GlowShape::puff:
      return smooth_ramp(0.05F, 0.6F, inside * 1.3F * cloud_noise(point * 2.2F, 16, 3, 4));
    case GlowShape::flame:
      return flame_strength(point);
    case GlowShape::shard:
      return ramp(1, 0.8F, folded.x + folded.y);
    case GlowShape::crescent:
      return ramp(1, 0.9F, radius) * ramp(0.72F, 0.82F, glm::distance(point, {0.42F, -0.16F}));
    case GlowShape::band:
      return squared(smooth_ramp(1, 0, folded.y)) * ramp(1, 0.9F, folded.x);
  }
  return 0;
}

}  // namespace

Image paint_glow_shapes() {
  Image image{.size = {cell_pixels * shape_count, cell_pixels}};
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) {
      const glm::vec2 in_cell = (glm::vec2(x % cell_pixels, y) + 0.5F) / float{cell_pixels};
      const float value =
          strength(static_cast<GlowShape>(x / cell_pixels), (in_cell * 2.F - 1.F) / cell_fill);
      image.pixels.insert(image.pixels.end(), Image::channels,
                          static_cast<std::uint8_t>(std::lround(std::sqrt(value) * 255)));
    }
  }
  return image;
}

TextureRegion region_of(GlowShape shape) {
  const glm::vec2 centre((static_cast<float>(shape) + 0.5F) / shape_count, 0.5F);
  const float half_width = shape == GlowShape::band ? 0 : cell_fill / 2 / shape_count;
  const glm::vec2 half_size(half_width, cell_fill / 2);
  return {centre - half_size, centre + half_size};
}

}  // namespace cataclysm::render
