#include "render/image.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <stdexcept>

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

namespace cataclysm::render {
namespace {

constexpr std::size_t alpha_channel = 3;
constexpr int opaque = 255;

std::size_t byte_count(glm::ivec2 size) {
  return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y) * Image::channels;
}

void flip_rows(Image& image) {
  const std::ptrdiff_t stride = std::ptrdiff_t{image.size.x} * Image::channels;
  for (int row = 0; row < image.size.y / 2; ++row) {
    const auto top = image.pixels.begin() + row * stride;
    std::swap_ranges(top, top + stride, image.pixels.end() - (row + 1) * stride);
  }
}

}  // namespace

Image decode_png(std::string_view png) {
  Image image;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &image.size.x, &image.size.y, nullptr,
                            Image::channels),
      stbi_image_free);
  if (!pixels) {
    throw std::runtime_error(std::string("cannot decode a picture: ") + stbi_failure_reason());
  }
  image.pixels.assign(pixels.get(), pixels.get() + byte_count(image.size));
  return image;
}

std::string encode_png(const Image& image) {
  const auto append = [](void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                            static_cast<std::size_t>(count));
  };
  std::string png;
  if (stbi_write_png_to_func(append, &png, image.size.x, image.size.y, Image::channels,
                             image.pixels.data(), 0) == 0) {
    throw std::runtime_error("cannot encode a picture");
  }
  return png;
}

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
  Image image{size, std::vector<std::uint8_t>(byte_count(size))};
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (std::size_t pixel = 0; pixel < image.pixels.size(); pixel += Image::channels) {
    image.pixels[pixel + alpha_channel] = opaque;
  }
  flip_rows(image);
  return image;
}

}  // namespace cataclysm::render
