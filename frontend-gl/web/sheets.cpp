// A browser's pictures, which the page has downloaded and decodes.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "art/catalogue.hpp"
#include "art/gallery_sheet.hpp"
#include "web/page.hpp"

namespace cataclysm::art {
namespace {

/// The encoding leaves a haze on clear ground and in solid paint, which this much takes off.
constexpr int haze = 14;
constexpr int opaque = 255;

void clear_haze(render::Image& sheet) {
  constexpr std::size_t step = render::Image::channels;
  for (std::size_t alpha = step - 1; alpha < sheet.pixels.size(); alpha += step) {
    const int stretched = (sheet.pixels[alpha] - haze) * opaque / (opaque - 2 * haze);
    sheet.pixels[alpha] = static_cast<std::uint8_t>(std::clamp(stretched, 0, opaque));
  }
}

render::Image load_from_page(const std::string& name) {
  const auto decoded = web::page().call<emscripten::val>("decodePicture", name);
  render::Image sheet{.size = {decoded["width"].as<int>(), decoded["height"].as<int>()}};
  sheet.pixels.resize(render::Image::byte_count(sheet.size));
  const emscripten::val pixels(
      emscripten::typed_memory_view(sheet.pixels.size(), sheet.pixels.data()));
  pixels.call<void>("set", decoded["data"]);
  if (!name.ends_with("_flames")) {
    clear_haze(sheet);
  }
  return sheet;
}

}  // namespace

Catalogue load_catalogue(Troupe troupe) {
  return {load_from_page, troupe};
}

render::Image load_gallery_sheet() {
  render::Image sheet = load_from_page("gallery");
  render::premultiply(sheet);
  return sheet;
}

}  // namespace cataclysm::art
