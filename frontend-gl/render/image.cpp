#include "render/image.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <cstddef>

namespace cataclysm::render {
namespace {

constexpr std::size_t alpha_channel = 3;
constexpr int opaque = 255;

void flip_rows(Image& image) {
  const std::ptrdiff_t stride = std::ptrdiff_t{image.size.x} * Image::channels;
  for (int row = 0; row < image.size.y / 2; ++row) {
    const auto top = image.pixels.begin() + row * stride;
    std::swap_ranges(top, top + stride, image.pixels.end() - (row + 1) * stride);
  }
}

}  // namespace

void premultiply(Image& image) {
  for (std::size_t pixel = 0; pixel < image.pixels.size(); pixel += Image::channels) {
    const int alpha = image.pixels[pixel + alpha_channel];
    for (std::size_t channel = 0; channel < alpha_channel; ++channel) {
      std::uint8_t& value = image.pixels[pixel + channel];
      value = static_cast<std::uint8_t>((value * alpha + opaque / 2) / opaque);
    }
  }
}

Image read_framebuffer(glm::ivec2 size) {
  Image image{size, std::vector<std::uint8_t>(Image::byte_count(size))};
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (std::size_t pixel = 0; pixel < image.pixels.size(); pixel += Image::channels) {
    image.pixels[pixel + alpha_channel] = opaque;
  }
  flip_rows(image);
  return image;
}

}  // namespace cataclysm::render
