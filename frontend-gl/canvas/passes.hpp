#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "canvas/quad.hpp"

namespace cataclysm::canvas {

/// Each shader can draw all that those before it can. They know these by their values.
enum class QuadShader : std::uint8_t {
  /// Whole boxes, in one colour or a straight gradient.
  boxes,
  /// Also glyphs and outward gradients.
  lettering,
  everything,
};

/// A software renderer runs every branch of a shader for every pixel. So quads are sorted into
/// passes, which go through the shaders twice. Drawing the passes in order gives the same picture
/// as drawing the quads in order.
class Passes {
 public:
  static constexpr std::size_t shader_count = 3;
  static constexpr std::size_t count = 2 * shader_count;

  static constexpr QuadShader shader_of(std::size_t pass) {
    return static_cast<QuadShader>(pass % shader_count);
  }

  void add(const Quad& quad);
  void clear();
  std::span<const Quad> quads(std::size_t pass) const { return passes_.at(pass).quads; }

 private:
  struct Bounds {
    glm::vec2 low{};
    glm::vec2 high{};
  };

  struct Pass {
    std::vector<Quad> quads;
    std::vector<Bounds> bounds;

    bool touches(const Bounds& other) const;
  };

  static Bounds bounds_of(const Quad& quad);

  std::array<Pass, count> passes_;
};

}  // namespace cataclysm::canvas
