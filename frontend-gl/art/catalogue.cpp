#include "art/catalogue.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

#include <glm/common.hpp>

#include "art/layout.hpp"
#include "art/packing.hpp"

namespace cataclysm::art {
namespace {

/// The largest side of a texture that phones commonly allow.
constexpr int atlas_width = 4096;

/// A frame that waits to learn its region.
struct LooseFrame {
  Figure figure{};
  /// A portrait belongs to no clip.
  std::optional<Clip> clip;
  Frame frame;
};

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
    throw std::runtime_error("a frame lies outside its sheet");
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
  const auto world_unit = static_cast<float>(drawing_units_per_world_unit * cell.magnification);
  const glm::vec2 offset = (drawn - glm::vec2(cell.anchor)) / world_unit;
  return {offset.x, -offset.y};
}

std::optional<glm::vec2> find_flame(const render::Image& flames, const Cell& cell) {
  const std::optional<Box> spot = painted_part(flames, cell);
  if (!spot) {
    return std::nullopt;
  }
  return from_anchor(glm::vec2(spot->min + spot->max) / 2.0f, flames, cell);
}

/// Adds the cell's pixels to `pieces`, trimmed to their paint: the rest would only cost room and
/// time.
Frame cut_frame(const render::Image& picture, const Cell& cell,
                std::vector<render::Image>& pieces) {
  const std::optional<Box> painted = painted_part(picture, cell);
  if (!painted) {
    throw std::runtime_error("a frame's cell is blank");
  }
  const Box box = grown(*painted, Catalogue::padding);
  pieces.push_back(cut_out(picture, box));
  return {.region = {},
          .low = from_anchor({box.min.x, box.max.y}, picture, cell),
          .high = from_anchor({box.max.x, box.min.y}, picture, cell),
          .flame = std::nullopt};
}

/// Adds each frame of the sheet to `frames`, and its pixels to `pieces`.
void cut_sheet(const SheetLoader& load, const Sheet& sheet, std::vector<LooseFrame>& frames,
               std::vector<render::Image>& pieces) {
  const std::string name(sheet.name);
  const render::Image picture = load(name);
  const render::Image flames = load(name + "_flames");
  for (const Cell& cell : cells_of(sheet)) {
    Frame frame = cut_frame(picture, cell, pieces);
    frame.flame = find_flame(flames, cell);
    frames.push_back({sheet.figure, cell.clip, frame});
  }
}

void cut_portraits(const SheetLoader& load, std::vector<LooseFrame>& frames,
                   std::vector<render::Image>& pieces) {
  const render::Image picture = load("portraits");
  for (std::size_t index = 0; index < portrayed.size(); ++index) {
    frames.push_back(
        {portrayed.at(index), std::nullopt, cut_frame(picture, portrait_cell(index), pieces)});
  }
}

void cut_icons(const SheetLoader& load, std::vector<render::Image>& pieces) {
  const render::Image picture = load("icons");
  for (int icon = 0; icon < icon_count; ++icon) {
    const Box cell = to_pixels(icon_cell(static_cast<Icon>(icon)), picture.size);
    pieces.push_back(cut_out(picture, cell));
  }
}

std::vector<Frame> cut_trinkets(const SheetLoader& load, std::vector<render::Image>& pieces) {
  const render::Image picture = load("trinkets");
  std::vector<Frame> frames;
  frames.reserve(trinket_count);
  for (int trinket = 0; trinket < trinket_count; ++trinket) {
    frames.push_back(cut_frame(picture, trinket_cell(static_cast<Trinket>(trinket)), pieces));
  }
  return frames;
}

bool repeats(Clip clip) {
  return clip == Clip::idle || clip == Clip::walk || clip == Clip::running_cast;
}

}  // namespace

Catalogue::Catalogue(const SheetLoader& load, Troupe troupe) {
  std::vector<LooseFrame> frames;
  std::vector<render::Image> pieces;
  for (const Sheet& sheet : figure_sheets(troupe)) {
    cut_sheet(load, sheet, frames, pieces);
  }
  if (troupe == Troupe::inside) {
    trinkets_ = cut_trinkets(load, pieces);
  } else {
    cut_portraits(load, frames, pieces);
    cut_icons(load, pieces);
  }

  Packing packing = pack(pieces, atlas_width);
  picture_ = std::move(packing.picture);
  auto place = packing.places.begin();
  for (LooseFrame& loose : frames) {
    loose.frame.region = region_of(*place++, picture_.size);
    if (loose.clip) {
      clips_[{loose.figure, *loose.clip}].push_back(loose.frame);
    } else {
      portraits_[loose.figure] = loose.frame;
    }
  }
  for (Frame& trinket : trinkets_) {
    trinket.region = region_of(*place++, picture_.size);
  }
  for (; place != packing.places.end(); ++place) {
    icons_.push_back(region_of(grown(*place, -padding), picture_.size));
  }
}

render::Image Catalogue::take_picture() {
  return std::exchange(picture_, {});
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

const Frame& Catalogue::portrait(Figure figure) const {
  const auto found = portraits_.find(figure);
  return found == portraits_.end() ? frame(figure, Clip::idle, 0.0f) : found->second;
}

render::TextureRegion Catalogue::icon(Icon icon) const {
  return icons_.at(static_cast<std::size_t>(icon));
}

const Frame& Catalogue::trinket(Trinket trinket) const {
  return trinkets_.at(static_cast<std::size_t>(trinket));
}

}  // namespace cataclysm::art
