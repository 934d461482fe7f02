#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace cataclysm {

/// A decimal fixed-point number: a whole count of 1 / `Unit::scale`. Units do not mix.
template <class Unit>
class Fixed {
 public:
  static constexpr std::int32_t scale = Unit::scale;

  constexpr Fixed() = default;

  static constexpr Fixed from_raw(std::int32_t raw) { return Fixed(raw); }
  static constexpr Fixed whole(std::int32_t count) { return Fixed(count * scale); }

  constexpr std::int32_t raw() const { return raw_; }

  constexpr Fixed& operator+=(Fixed other) {
    raw_ += other.raw_;
    return *this;
  }
  constexpr Fixed& operator-=(Fixed other) {
    raw_ -= other.raw_;
    return *this;
  }

  friend constexpr Fixed operator+(Fixed a, Fixed b) { return a += b; }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return a -= b; }
  friend constexpr Fixed operator-(Fixed a) { return Fixed(-a.raw_); }
  friend constexpr Fixed operator*(Fixed a, std::int32_t times) { return Fixed(a.raw_ * times); }
  friend constexpr auto operator<=>(Fixed, Fixed) = default;

 private:
  constexpr explicit Fixed(std::int32_t raw) : raw_(raw) {}

  std::int32_t raw_ = 0;
};

template <class Unit>
constexpr Fixed<Unit> abs(Fixed<Unit> value) {
  return value.raw() < 0 ? -value : value;
}

/// For display and statistics. No rule uses floating point.
template <class Unit>
constexpr double to_double(Fixed<Unit> value) {
  return static_cast<double>(value.raw()) / Unit::scale;
}

/// `raw / scale` as the shortest exact decimal, in any locale. `scale` is a power of ten.
std::string decimal_text(std::int64_t raw, std::int64_t scale);

template <class Unit>
std::string to_string(Fixed<Unit> value) {
  return decimal_text(value.raw(), Unit::scale);
}

}  // namespace cataclysm
