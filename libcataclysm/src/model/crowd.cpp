#include "model/crowd.hpp"

#include <bit>
#include <limits>

// Highway includes this file again for each set of instructions.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/crowd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cataclysm::model::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t most_lanes = 8;
static_assert(Raiders::capacity % most_lanes == 0);

using Shape = hn::CappedTag<std::int32_t, most_lanes>;
using Vector = hn::Vec<Shape>;
using Mask = hn::Mask<Shape>;
constexpr Shape shape;

template <class Unit>
HWY_INLINE Vector load(const Fixed<Unit>* first) {
  static_assert(sizeof(Fixed<Unit>) == sizeof(std::int32_t));
  return hn::LoadU(shape, reinterpret_cast<const std::int32_t*>(first));
}

HWY_INLINE Vector load(const bool* first) {
  const hn::Rebind<std::uint8_t, Shape> bytes;
  return hn::PromoteTo(shape, hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(first)));
}

template <class Unit>
HWY_INLINE Vector all(Fixed<Unit> value) {
  return hn::Set(shape, value.raw());
}

/// The lanes, from `row` on, that hold one of `count` raiders.
HWY_INLINE Mask in_use(std::size_t row, std::size_t count) {
  return hn::Lt(hn::Iota(shape, 0), hn::Set(shape, static_cast<std::int32_t>(count - row)));
}

HWY_INLINE Vector distance(Vector a, Vector b) {
  return hn::Abs(hn::Sub(a, b));
}

HWY_INLINE void add_rows(Rows& rows, std::size_t first, Mask lanes) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(shape, lanes, bytes.data());
  for (unsigned bits = bytes[0]; bits != 0; bits &= bits - 1) {
    rows.add(first + static_cast<std::size_t>(std::countr_zero(bits)));
  }
}

HWY_INLINE Mask lie_between(std::span<const Length> xs, std::size_t row, Length low, Length high) {
  const Vector x = load(&xs[row]);
  return hn::AndNot(hn::Or(hn::Lt(x, all(low)), hn::Gt(x, all(high))), in_use(row, xs.size()));
}

HWY_INLINE Vector way_in(const Raiders& raiders, std::size_t row, Duration time) {
  return hn::Mul(load(&raiders.step[row]), all(time));
}

HWY_INLINE Mask stay_clear(const Raiders& raiders, std::size_t row, Vector way, Length x,
                           Length margin) {
  const Vector gap = hn::Sub(distance(load(&raiders.x[row]), all(x)), load(&raiders.radius[row]));
  return hn::Gt(hn::Sub(gap, way), all(margin));
}

std::size_t nearest(std::span<const Length> xs, Length x) {
  const Vector farthest = hn::Set(shape, std::numeric_limits<std::int32_t>::max());
  Vector least = farthest;
  for (std::size_t row = 0; row < xs.size(); row += hn::Lanes(shape)) {
    const Vector gap = distance(load(&xs[row]), all(x));
    least = hn::Min(least, hn::IfThenElse(in_use(row, xs.size()), gap, farthest));
  }
  least = hn::MinOfLanes(shape, least);
  for (std::size_t row = 0;; row += hn::Lanes(shape)) {
    const auto lane = hn::FindFirstTrue(shape, hn::Eq(distance(load(&xs[row]), all(x)), least));
    if (lane >= 0) {
      return row + static_cast<std::size_t>(lane);
    }
  }
}

std::size_t count_between(std::span<const Length> xs, Length low, Length high) {
  std::size_t count = 0;
  for (std::size_t row = 0; row < xs.size(); row += hn::Lanes(shape)) {
    count += hn::CountTrue(shape, lie_between(xs, row, low, high));
  }
  return count;
}

Rows between(std::span<const Length> xs, Length low, Length high) {
  Rows rows;
  for (std::size_t row = 0; row < xs.size(); row += hn::Lanes(shape)) {
    add_rows(rows, row, lie_between(xs, row, low, high));
  }
  return rows;
}

Rows could_reach(const Raiders& raiders, Length x, Length margin, Duration time) {
  const std::size_t count = raiders.size();
  Rows rows;
  for (std::size_t row = 0; row < count; row += hn::Lanes(shape)) {
    const Mask clear = stay_clear(raiders, row, way_in(raiders, row, time), x, margin);
    add_rows(rows, row, hn::AndNot(clear, in_use(row, count)));
  }
  return rows;
}

Duration time_before_last_tick(const Raiders& raiders, Duration time) {
  Vector least = all(time);
  for (std::size_t row = 0; row < raiders.size(); row += hn::Lanes(shape)) {
    const Vector windup = load(&raiders.windup[row]);
    const Mask under_way = hn::And(hn::Gt(windup, hn::Zero(shape)), in_use(row, raiders.size()));
    least = hn::IfThenElse(under_way, hn::Min(least, hn::Sub(windup, all(one_tick))), least);
  }
  return Duration::from_raw(hn::GetLane(hn::MinOfLanes(shape, least)));
}

Rows walk_undisturbed(Raiders& raiders, Length x, Length margin, Duration time) {
  const std::size_t count = raiders.size();
  Rows others;
  for (std::size_t row = 0; row < count; row += hn::Lanes(shape)) {
    const Vector from = load(&raiders.x[row]);
    const Vector way = way_in(raiders, row, time);
    const Vector timers = hn::Or(load(&raiders.windup[row]), load(&raiders.recovery[row]));
    const Mask idle = hn::Eq(hn::Or(timers, load(&raiders.chasing[row])), hn::Zero(shape));
    const Mask outside = hn::Gt(hn::Sub(hn::Abs(from), way), load(&raiders.tower_reach[row]));
    const Mask walks = hn::And(hn::And(idle, outside), stay_clear(raiders, row, way, x, margin));

    const Vector inward = hn::IfThenElse(hn::Lt(from, hn::Zero(shape)), way, hn::Neg(way));
    const Vector step = hn::IfThenElseZero(hn::And(walks, in_use(row, count)), inward);
    hn::StoreU(hn::Add(from, step), shape, reinterpret_cast<std::int32_t*>(&raiders.x[row]));
    add_rows(others, row, hn::AndNot(walks, in_use(row, count)));
  }
  return others;
}

[[maybe_unused]] Crowd gather() {
  return {hwy::TargetName(HWY_TARGET), nearest,         count_between, between, could_reach,
          time_before_last_tick,       walk_undisturbed};
}

}  // namespace
}  // namespace cataclysm::model::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cataclysm::model {
namespace {

HWY_EXPORT(gather);

Crowd crowd_for_this_processor() noexcept {
  return HWY_DYNAMIC_DISPATCH(gather)();
}

}  // namespace

// Chosen before any other global is made, as one of those might play a game.
[[gnu::init_priority(101)]] const Crowd crowd = crowd_for_this_processor();

}  // namespace cataclysm::model
#endif
