#pragma once

#include <cstdint>

namespace cataclysm::canvas {

/// sRGB values from 0 to 1, with straight alpha.
struct Color {
  float red = 0;
  float green = 0;
  float blue = 0;
  float alpha = 0;

  /// From 0xRRGGBB.
  static constexpr Color hex(std::uint32_t rgb) {
    const auto channel = [rgb](unsigned shift) {
      return static_cast<float>((rgb >> shift) & 0xFFU) / 255;
    };
    return {channel(16), channel(8), channel(0), 1};
  }

  constexpr Color faded(float opacity) const { return {red, green, blue, alpha * opacity}; }
};

constexpr Color mix(Color from, Color to, float share) {
  const auto between = [share](float a, float b) { return a + (b - a) * share; };
  return {between(from.red, to.red), between(from.green, to.green), between(from.blue, to.blue),
          between(from.alpha, to.alpha)};
}

/// The shader knows these by their values.
enum class Gradient : std::uint8_t { down, across, outward };

/// One colour, or a gradient between two.
struct Paint {
  constexpr Paint() = default;
  constexpr Paint(Color color) : from(color), to(color) {}
  constexpr Paint(Color first, Color last, Gradient direction = Gradient::down)
      : from(first), to(last), gradient(direction) {}

  Color from;
  Color to;
  Gradient gradient = Gradient::down;
};

}  // namespace cataclysm::canvas
