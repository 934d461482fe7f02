#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

namespace cataclysm::render {

/// RGBA pixels of one byte a channel, top row first.
struct Image {
  static constexpr int channels = 4;

  static std::size_t byte_count(glm::ivec2 size) {
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y) * channels;
  }

  glm::ivec2 size{};
  std::vector<std::uint8_t> pixels;
};

/// Only the desktop has these two. Throws std::runtime_error if `png` is not a picture.
Image decode_png(std::string_view png);
std::string encode_png(const Image& image);

/// Multiplies colour by alpha, so that filtering draws no fringe around a sprite.
void premultiply(Image& image);

/// Reads back the framebuffer that is bound, as an opaque picture.
Image read_framebuffer(glm::ivec2 size);

}  // namespace cataclysm::render
