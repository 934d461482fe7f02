#pragma once

#include <span>
#include <vector>

#include "art/layout.hpp"
#include "render/image.hpp"

namespace cataclysm::art {

/// A copy of the pixels in `box`. Throws std::runtime_error if it reaches outside `picture`.
render::Image cut_out(const render::Image& picture, const Box& box);

/// Many pictures in one.
struct Packing {
  render::Image picture;
  /// Where each went, in the order that they were given.
  std::vector<Box> places;
};

/// Lays the pieces in rows of `width` pixels, tallest first. None may be wider than that.
Packing pack(std::span<const render::Image> pieces, int width);

}  // namespace cataclysm::art
