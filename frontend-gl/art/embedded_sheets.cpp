// The desktop's pictures, which are compiled into the program. A browser's are in web/sheets.cpp.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "art/catalogue.hpp"
#include "art/gallery_sheet.hpp"

namespace cataclysm::art {

Catalogue::Catalogue(std::span<const EmbeddedFile> files, Troupe troupe)
    : Catalogue(
          [files](const std::string& name) {
            return render::decode_png(content_of(files, name + ".png"));
          },
          troupe) {}

Catalogue load_catalogue(Troupe troupe) {
  return Catalogue(troupe == Troupe::inside ? inside_pictures() : pictures(), troupe);
}

render::Image load_gallery_sheet() {
  constexpr std::size_t alpha_channel = render::Image::channels - 1;
  // The decoder reads JPEG as well.
  render::Image sheet = render::decode_png(content_of(gallery_files(), "gallery-colour.jpg"));
  const render::Image mask = render::decode_png(content_of(gallery_files(), "gallery-opacity.png"));
  for (std::size_t pixel = 0; pixel < sheet.pixels.size(); pixel += render::Image::channels) {
    const std::uint8_t alpha = mask.pixels[pixel];
    sheet.pixels[pixel + alpha_channel] = alpha;
    // JPEG spills a little colour past an outline, which would glow on the clear ground.
    for (std::size_t channel = 0; channel < alpha_channel; ++channel) {
      sheet.pixels[pixel + channel] = std::min(sheet.pixels[pixel + channel], alpha);
    }
  }
  return sheet;
}

}  // namespace cataclysm::art
