#include <cstddef>
#include <memory>
#include <stdexcept>

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include "render/image.hpp"

namespace cataclysm::render {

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
  image.pixels.assign(pixels.get(), pixels.get() + Image::byte_count(image.size));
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

}  // namespace cataclysm::render
