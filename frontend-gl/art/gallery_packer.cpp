// A step of the build. It splits the rendered gallery into a JPEG of its premultiplied colour and
// a PNG of its opacity, which together are far smaller than one PNG of so many gradients.

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <fstream>
#include <span>
#include <sstream>
#include <stdexcept>
#include <vector>

#include <fmt/core.h>
#include <stb/stb_image_write.h>

#include "render/image.hpp"

namespace {

using cataclysm::render::Image;

/// The best that leaves the gallery some room under its size limit.
constexpr int jpeg_quality = 85;

Image read_png(const char* path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error(fmt::format("{}: cannot be read", path));
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return cataclysm::render::decode_png(bytes.str());
}

void expect_written(int result, const char* path) {
  if (result == 0) {
    throw std::runtime_error(fmt::format("{}: cannot be written", path));
  }
}

void write_colour(const Image& sheet, const char* path) {
  expect_written(stbi_write_jpg(path, sheet.size.x, sheet.size.y, Image::channels,
                                sheet.pixels.data(), jpeg_quality),
                 path);
}

void write_opacity(const Image& sheet, const char* path) {
  std::vector<std::uint8_t> opacity(sheet.pixels.size() / Image::channels);
  for (std::size_t pixel = 0; pixel < opacity.size(); ++pixel) {
    opacity[pixel] = sheet.pixels[(pixel + 1) * Image::channels - 1];
  }
  expect_written(stbi_write_png(path, sheet.size.x, sheet.size.y, 1, opacity.data(), 0), path);
}

}  // namespace

int main(int count, char** values) {
  const std::span arguments(values, static_cast<std::size_t>(count));
  try {
    if (arguments.size() != 4) {
      throw std::runtime_error("expected SHEET.png COLOUR.jpg OPACITY.png");
    }
    Image sheet = read_png(arguments[1]);
    cataclysm::render::premultiply(sheet);
    write_colour(sheet, arguments[2]);
    write_opacity(sheet, arguments[3]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "gallery_packer: %s\n", error.what());
    return 1;
  }
}
