#pragma once

#include <cstdint>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace cataclysm::render {

/// Repeatable chance for artwork, cheap enough to seed afresh for each thing drawn.
class Dice {
 public:
  explicit Dice(int seed, int second_seed = 0, int third_seed = 0);

  /// From 0 up to, but not including, 1.
  float unit();
  float between(float low, float high);
  /// Both ends are included.
  int whole(int low, int high);
  bool chance(float probability);
  /// Within `reach` of zero.
  float spread(float reach);
  glm::vec3 spread(glm::vec3 reach);
  /// Of length one.
  glm::vec3 direction();

 private:
  std::uint32_t state_;
};

/// Smooth noise from 0 to 1 with about one feature a unit. It repeats every `period` units.
float tiled_noise(glm::vec2 point, int period, int seed);
/// The sum of `octaves` ever finer layers of `tiled_noise`, also from 0 to 1.
float cloud_noise(glm::vec2 point, int period, int seed, int octaves);

/// `value` modulo `period`, never negative.
constexpr int wrapped(int value, int period) {
  return (value % period + period) % period;
}

}  // namespace cataclysm::render
