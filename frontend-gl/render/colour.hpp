#pragma once

#include <cstdint>

#include <glm/vec3.hpp>

namespace cataclysm::render {

/// Linear light. A channel may exceed 1, and then blooms.
using Colour = glm::vec3;

/// The linear colour of an sRGB code such as 0xa45cff.
constexpr Colour rgb(std::uint32_t code) {
  // A cubic fit to the sRGB curve, because std::pow is not constexpr.
  const auto linear = [](std::uint32_t byte) {
    const float value = static_cast<float>(byte & 0xffU) / 255;
    return value * (value * (value * 0.3053F + 0.6822F) + 0.0125F);
  };
  return {linear(code >> 16U), linear(code >> 8U), linear(code)};
}

}  // namespace cataclysm::render
