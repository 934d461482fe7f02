#include "canvas/coverage.hpp"

#include <cstddef>

namespace cataclysm::canvas {
namespace {

/// Three box filters in a row are close to a Gaussian.
constexpr int box_passes = 3;

/// Averages each row over `2 * reach + 1` pixels and swaps rows with columns, so that a second
/// call filters the other way and turns the picture back.
Coverage smear_and_transpose(const Coverage& source, int reach) {
  const int window = 2 * reach + 1;
  Coverage result{.offset = {source.offset.y, source.offset.x - reach},
                  .size = {source.size.y, source.size.x + 2 * reach}};
  const auto index = [](const Coverage& image, int x, int y) {
    return static_cast<std::size_t>(std::ptrdiff_t{y} * image.size.x + x);
  };
  result.pixels.resize(index(result, 0, result.size.y));

  for (int y = 0; y < source.size.y; ++y) {
    int sum = 0;
    for (int x = 0; x < result.size.y; ++x) {
      sum += x < source.size.x ? source.pixels[index(source, x, y)] : 0;
      sum -= x >= window ? source.pixels[index(source, x - window, y)] : 0;
      result.pixels[index(result, y, x)] = static_cast<std::uint8_t>((sum + reach) / window);
    }
  }
  return result;
}

}  // namespace

Coverage blurred(const Coverage& sharp, int radius) {
  Coverage soft = sharp;
  for (int pass = 0; pass < box_passes; ++pass) {
    const int reach = (radius + pass) / box_passes;
    soft = smear_and_transpose(smear_and_transpose(soft, reach), reach);
  }
  return soft;
}

}  // namespace cataclysm::canvas
