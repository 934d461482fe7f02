#include "render/dice.hpp"

#include <cmath>

#include <glm/common.hpp>

#include "render/motion.hpp"

namespace cataclysm::render {
namespace {

/// 2^32 divided by the golden ratio: steps of this size visit every state, evenly spread.
constexpr std::uint32_t golden_step = 0x9e3779b9U;

std::uint32_t scramble(std::uint32_t bits) {
  bits = (bits ^ (bits >> 16U)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13U)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16U);
}

std::uint32_t stir(std::uint32_t state, int seed) {
  return scramble(state + golden_step + static_cast<std::uint32_t>(seed));
}

}  // namespace

Dice::Dice(int seed, int second_seed, int third_seed)
    : state_(stir(stir(stir(0, seed), second_seed), third_seed)) {}

float Dice::unit() {
  constexpr std::uint32_t float_bits = 24;
  state_ += golden_step;
  return static_cast<float>(scramble(state_) >> (32 - float_bits)) / (1U << float_bits);
}

float Dice::between(float low, float high) {
  return low + (high - low) * unit();
}

int Dice::whole(int low, int high) {
  return low + static_cast<int>(unit() * static_cast<float>(high - low + 1));
}

bool Dice::chance(float probability) {
  return unit() < probability;
}

float Dice::spread(float reach) {
  return between(-reach, reach);
}

glm::vec3 Dice::spread(glm::vec3 reach) {
  return {spread(reach.x), spread(reach.y), spread(reach.z)};
}

glm::vec3 Dice::direction() {
  const float z = spread(1);
  const float angle = between(0, full_turn);
  const float radius = std::sqrt(1 - z * z);
  return {radius * std::cos(angle), radius * std::sin(angle), z};
}

float tiled_noise(glm::vec2 point, int period, int seed) {
  const glm::ivec2 cell(glm::floor(point));
  const auto corner = [&](int right, int up) {
    return Dice(seed, wrapped(cell.x + right, period), wrapped(cell.y + up, period)).unit();
  };
  const glm::vec2 blend = glm::smoothstep(0.F, 1.F, glm::fract(point));
  return glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x),
                  glm::mix(corner(0, 1), corner(1, 1), blend.x), blend.y);
}

float cloud_noise(glm::vec2 point, int period, int seed, int octaves) {
  float sum = 0;
  float weights = 0;
  for (int octave = 0, frequency = 1; octave < octaves; ++octave, frequency *= 2) {
    const auto scale = static_cast<float>(frequency);
    sum += tiled_noise(point * scale, period * frequency, seed + octave) / scale;
    weights += 1 / scale;
  }
  return sum / weights;
}

}  // namespace cataclysm::render
