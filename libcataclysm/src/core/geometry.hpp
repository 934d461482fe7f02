#pragma once

#include <optional>

#include "cataclysm/units.hpp"

#include "core/arithmetic.hpp"

namespace cataclysm {

struct Circle {
  Point centre;
  Length radius;
};

struct Segment {
  Point start;
  Direction direction;
  Length length;

  constexpr Point end() const {
    return {start.x + scaled(length, direction.x), start.y + scaled(length, direction.y)};
  }
};

inline constexpr Direction rightward{Ratio::whole(1), Ratio{}};

/// Points right when the two are the same.
Direction direction_between(Point from, Point to);

/// How far along `path` a point goes before it first touches `circle`, if it does.
std::optional<Length> first_touch(const Segment& path, const Circle& circle);

/// Whether `circle` touches the rectangle that reaches `half_width` to each side of `axis`.
bool touches_beam(const Segment& axis, Length half_width, const Circle& circle);

/// `path`, cut short where it meets y = 0.
Segment above_ground(Segment path);

}  // namespace cataclysm
