#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "cataclysm/raiders.hpp"

// What is asked of every raider at once, and so is worth vector instructions. The best that the
// processor has are chosen when the program runs. All give the same answers.

namespace cataclysm::model {

/// Some of the raiders' rows, in order.
class Rows {
 public:
  void add(std::size_t row) { rows_[count_++] = static_cast<std::uint8_t>(row); }
  const std::uint8_t* begin() const { return rows_.data(); }
  const std::uint8_t* end() const { return rows_.data() + count_; }

 private:
  static_assert(Raiders::capacity <= 256);

  std::size_t count_ = 0;
  /// Not cleared, which would cost more than filling it.
  Raiders::Column<std::uint8_t> rows_;
};

/// Each span of `xs` is the start of a whole column, as vectors read past its end.
struct Crowd {
  /// Such as "AVX2".
  const char* instructions;

  /// The first of those nearest to `x`. There is at least one.
  std::size_t (*nearest)(std::span<const Length> xs, Length x);
  /// Both include the ends.
  std::size_t (*count_between)(std::span<const Length> xs, Length low, Length high);
  Rows (*between)(std::span<const Length> xs, Length low, Length high);

  /// Those whose edge could come within `margin` of `x` by walking for `time`.
  Rows (*could_reach)(const Raiders& raiders, Length x, Length margin, Duration time);
  /// How much of `time` passes before the last tick of a wind-up that is under way.
  Duration (*time_before_last_tick)(const Raiders& raiders, Duration time);
  /// Walks toward the tower for `time` each raider that has no timer running, is not chasing, and
  /// can reach neither the tower nor within `margin` of `x` in that time. Returns the others.
  Rows (*walk_undisturbed)(Raiders& raiders, Length x, Length margin, Duration time);
};

extern const Crowd crowd;

}  // namespace cataclysm::model
