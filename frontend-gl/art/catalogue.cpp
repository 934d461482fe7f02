#include "art/catalogue.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <stdexcept>

#include <glm/common.hpp>

#include "art/layout.hpp"

namespace cataclysm::art {
namespace {

render::TextureRegion region_of(const Box& pixels, const glm::ivec2& size) {
  return {glm::vec2(pixels.min) / glm::vec2(size), glm::vec2(pixels.max) / glm::vec2(size)};
}

bool is_painted(const render::Image& picture, int x, int y) {
  const int alpha_index = (y * picture.size.x + x + 1) * render::Image::channels - 1;
  return picture.pixels[static_cast<std::size_t>(alpha_index)] != 0;
}

/// The smallest box of pixels that holds all that is painted in `cell`.
std::optional<Box> painted_part(const render::Image& picture, const Cell& cell) {
  const Box area = to_pixels(cell.box, picture.size);
  if (area.max.y > picture.size.y) {
    throw std::runtime_error("a frame lies outside the atlas");
  }
  Box painted{area.max, area.min};
  for (int y = area.min.y; y < area.max.y; ++y) {
    for (int x = area.min.x; x < area.max.x; ++x) {
      if (is_painted(picture, x, y)) {
        painted.min = glm::min(painted.min, {x, y});
        painted.max = glm::max(painted.max, {x + 1, y + 1});
      }
    }
  }
  return painted.min.x < painted.max.x ? std::optional(painted) : std::nullopt;
}

/// Where a point of `picture` lies from the cell's anchor, in world units with y up.
glm::vec2 from_anchor(const glm::vec2& pixel, const render::Image& picture, const Cell& cell) {
  const glm::vec2 drawn = pixel * float{drawing_width} / static_cast<float>(picture.size.x);
  const glm::vec2 offset = (drawn - glm::vec2(cell.anchor)) / float{drawing_units_per_world_unit};
  return {offset.x, -offset.y};
}

std::optional<glm::vec2> find_flame(const render::Image& flames, const Cell& cell) {
  const std::optional<Box> spot = painted_part(flames, cell);
  if (!spot) {
    return std::nullopt;
  }
  return from_anchor(glm::vec2(spot->min + spot->max) / 2.0f, flames, cell);
}

/// Frames are trimmed to their paint, because blending the rest of a cell would only cost time.
Frame cut_frame(const render::Image& picture, const render::Image& flames, const Cell& cell) {
  const std::optional<Box> painted = painted_part(picture, cell);
  if (!painted) {
    throw std::runtime_error("a frame of the atlas is blank");
  }
  const Box box = grown(*painted, Catalogue::padding);
  return {.region = region_of(box, picture.size),
          .low = from_anchor({box.min.x, box.max.y}, picture, cell),
          .high = from_anchor({box.max.x, box.min.y}, picture, cell),
          .flame = find_flame(flames, cell)};
}

bool repeats(Clip clip) {
  return clip == Clip::idle || clip == Clip::walk || clip == Clip::running_cast;
}

}  // namespace

render::Image load_atlas_picture() {
  return render::decode_png(content_of(pictures(), "atlas.png"));
}

render::Image load_flame_picture() {
  return render::decode_png(content_of(pictures(), "flames.png"));
}

Catalogue::Catalogue(const render::Image& picture, const render::Image& flames)
    : picture_size_(picture.size) {
  for (const Cell& cell : figure_cells()) {
    clips_[{cell.figure, cell.clip}].push_back(cut_frame(picture, flames, cell));
  }
}

const Frame& Catalogue::frame(Figure figure, Clip clip, float progress) const {
  const Clip shown = clips_.contains({figure, clip}) ? clip : Clip::idle;
  const std::vector<Frame>& frames = clips_.at({figure, shown});
  if (!std::isfinite(progress)) {
    return frames.front();
  }
  const float within = repeats(shown) ? glm::fract(progress) : std::clamp(progress, 0.0f, 1.0f);
  const auto index = static_cast<std::size_t>(within * static_cast<float>(frames.size()));
  return frames[std::min(index, frames.size() - 1)];
}

render::TextureRegion Catalogue::icon(Icon icon) const {
  return region_of(grown(to_pixels(icon_cell(icon), picture_size_), -padding), picture_size_);
}

}  // namespace cataclysm::art
