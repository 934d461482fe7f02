#include "core/geometry.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>

namespace cataclysm {
namespace {

/// A point in a segment's own frame, in raw lengths.
struct Offset {
  std::int64_t along;
  /// Never negative.
  std::int64_t across;
};

Offset offset_from(const Segment& segment, Point point) {
  const std::int64_t x = std::int64_t{point.x.raw()} - segment.start.x.raw();
  const std::int64_t y = std::int64_t{point.y.raw()} - segment.start.y.raw();
  const std::int64_t cosine = segment.direction.x.raw();
  const std::int64_t sine = segment.direction.y.raw();
  return {divide_rounded(x * cosine + y * sine, Ratio::scale),
          std::abs(divide_rounded(x * sine - y * cosine, Ratio::scale))};
}

std::int64_t beyond_ends(const Segment& segment, std::int64_t along) {
  return along - std::clamp<std::int64_t>(along, 0, segment.length.raw());
}

constexpr std::int64_t squared(std::int64_t value) {
  return value * value;
}

}  // namespace

Direction direction_between(Point from, Point to) {
  std::int64_t x = std::int64_t{to.x.raw()} - from.x.raw();
  std::int64_t y = std::int64_t{to.y.raw()} - from.y.raw();
  const auto larger = static_cast<std::uint64_t>(std::max(std::abs(x), std::abs(y)));
  if (larger == 0) {
    return rightward;
  }

  // Bring the vector to one size: a short one would lose precision, and a long one overflow.
  constexpr int working_bits = 30;
  const int spare_bits = working_bits - static_cast<int>(std::bit_width(larger));
  const std::int64_t factor = std::int64_t{1} << std::abs(spare_bits);
  x = spare_bits >= 0 ? x * factor : divide_rounded(x, factor);
  y = spare_bits >= 0 ? y * factor : divide_rounded(y, factor);

  const std::int64_t length = square_root(squared(x) + squared(y));
  const auto share = [length](std::int64_t part) {
    return Ratio::from_raw(static_cast<std::int32_t>(divide_rounded(part * Ratio::scale, length)));
  };
  return {share(x), share(y)};
}

std::optional<Length> first_touch(const Segment& path, const Circle& circle) {
  const Offset centre = offset_from(path, circle.centre);
  const std::int64_t half_chord_squared = squared(circle.radius.raw()) - squared(centre.across);
  if (squared(beyond_ends(path, centre.along)) > half_chord_squared) {
    return std::nullopt;
  }
  const std::int64_t entry = centre.along - square_root(half_chord_squared);
  return Length::from_raw(static_cast<std::int32_t>(std::max<std::int64_t>(entry, 0)));
}

bool touches_beam(const Segment& axis, Length half_width, const Circle& circle) {
  const Offset centre = offset_from(axis, circle.centre);
  const std::int64_t beyond_sides = std::max<std::int64_t>(centre.across - half_width.raw(), 0);
  return squared(beyond_ends(axis, centre.along)) + squared(beyond_sides) <=
         squared(circle.radius.raw());
}

Segment above_ground(Segment path) {
  if (path.end().y < Length{}) {
    const std::int64_t height = path.start.y.raw();
    const std::int64_t distance = divide_rounded(height * Ratio::scale, -path.direction.y.raw());
    path.length = Length::from_raw(static_cast<std::int32_t>(distance));
  }
  return path;
}

}  // namespace cataclysm
