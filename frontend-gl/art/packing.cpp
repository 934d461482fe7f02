#include "art/packing.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace cataclysm::art {
namespace {

std::ptrdiff_t offset_of(const glm::ivec2& size, int x, int y) {
  return (std::ptrdiff_t{y} * size.x + x) * render::Image::channels;
}

render::Image blank_picture(const glm::ivec2& size) {
  const auto bytes = static_cast<std::size_t>(offset_of(size, 0, size.y));
  return {size, std::vector<std::uint8_t>(bytes)};
}

void copy_pixels(const render::Image& from, const Box& box, render::Image& to,
                 const glm::ivec2& corner) {
  const glm::ivec2 size = box.max - box.min;
  for (int row = 0; row < size.y; ++row) {
    std::copy_n(from.pixels.begin() + offset_of(from.size, box.min.x, box.min.y + row),
                size.x * render::Image::channels,
                to.pixels.begin() + offset_of(to.size, corner.x, corner.y + row));
  }
}

std::vector<std::size_t> tallest_first(std::span<const render::Image> pieces) {
  std::vector<std::size_t> order(pieces.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::sort(order.begin(), order.end(), [pieces](std::size_t left, std::size_t right) {
    return std::pair(-pieces[left].size.y, left) < std::pair(-pieces[right].size.y, right);
  });
  return order;
}

}  // namespace

render::Image cut_out(const render::Image& picture, const Box& box) {
  if (box.min.x < 0 || box.min.y < 0 || box.max.x > picture.size.x || box.max.y > picture.size.y) {
    throw std::runtime_error("a frame or icon lies outside its sheet");
  }
  render::Image piece = blank_picture(box.max - box.min);
  copy_pixels(picture, box, piece, {0, 0});
  return piece;
}

Packing pack(std::span<const render::Image> pieces, int width) {
  std::vector<Box> places(pieces.size());
  glm::ivec2 corner{0, 0};
  int height = 0;
  for (const std::size_t index : tallest_first(pieces)) {
    const glm::ivec2 size = pieces[index].size;
    if (corner.x + size.x > width) {
      corner = {0, height};
    }
    places[index] = {corner, corner + size};
    height = std::max(height, corner.y + size.y);
    corner.x += size.x;
  }

  render::Image picture = blank_picture({width, height});
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    copy_pixels(pieces[index], {{0, 0}, pieces[index].size}, picture, places[index].min);
  }
  return {std::move(picture), std::move(places)};
}

}  // namespace cataclysm::art
