#include <cmath>
#include <cstdint>
#include <numbers>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "cataclysm/decimal.hpp"

#include "core/arithmetic.hpp"
#include "core/geometry.hpp"
#include "support/stage.hpp"

namespace cataclysm {
namespace {

template <class T>
T any_in(T low, T high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(low, high));
}

Length any_length(std::int32_t limit) {
  return Length::from_raw(any_in(-limit, limit));
}

TEST(Decimal, ReadsEverySpellingExactly) {
  for (const char* text : {"0.22", ".22", "+0.220", "2.2e-1", "22E-2", "0.0022e+2", " 00.22 "}) {
    EXPECT_EQ(parse_decimal(text, 100).value().raw, 22) << text;
    EXPECT_FALSE(parse_decimal(text, 100).value().rounded) << text;
  }
}

TEST(Decimal, RoundsHalvesAwayFromZeroAndSaysSo) {
  EXPECT_EQ(parse_decimal("0.225", 100).value().raw, 23);
  EXPECT_EQ(parse_decimal("-0.225", 100).value().raw, -23);
  EXPECT_EQ(parse_decimal("0.22499999999999999999999", 100).value().raw, 22);
  EXPECT_EQ(parse_decimal("5e-3", 100).value().raw, 1);
  EXPECT_EQ(parse_decimal("5e-4", 100).value().raw, 0);
  EXPECT_TRUE(parse_decimal("1e-999999999999999999999", 100).value().rounded);
}

TEST(Decimal, HugeNumbersStayHuge) {
  EXPECT_EQ(parse_decimal("1e999999999999999999999", 100).value().raw, Decimal::huge);
  EXPECT_EQ(parse_decimal("-18446744073709551617", 1).value().raw, -Decimal::huge);
  EXPECT_EQ(parse_decimal("0e999999999999", 100).value().raw, 0);
}

TEST(Decimal, RefusesWhatIsNoNumber) {
  for (const char* text :
       {"", "-", ".", "e5", "1e", "0,22", "1.2.3", "0x10", "nan", "1 2", "--1"}) {
    EXPECT_FALSE(parse_decimal(text, 100)) << text;
  }
}

TEST(Decimal, PrintsTheShortestExactText) {
  EXPECT_EQ(decimal_text(750'000, 100'000), "7.5");
  EXPECT_EQ(decimal_text(-4, 100), "-0.04");
  EXPECT_EQ(decimal_text(3000, 100), "30");
}

RC_GTEST_PROP(Decimal, ReadsWhatItPrints, (std::int32_t raw)) {
  const std::int64_t scale = *rc::gen::element(1, 10, 100, 1000, 100'000, 1'000'000);
  RC_ASSERT(parse_decimal(decimal_text(raw, scale), scale).value().raw == raw);
}

TEST(Arithmetic, DivisionRoundsHalvesAwayFromZero) {
  EXPECT_EQ(divide_rounded(5, 2), 3);
  EXPECT_EQ(divide_rounded(-5, 2), -3);
  EXPECT_EQ(divide_rounded(4, 3), 1);
  EXPECT_EQ(divide_rounded(-5, 3), -2);
}

TEST(Arithmetic, GrowthSaturates) {
  EXPECT_EQ(grown(34, 3, 10), 64);
  EXPECT_EQ(grown(1, raw_limit, raw_limit), raw_limit);
  EXPECT_EQ(grown(1, -raw_limit, raw_limit), -raw_limit);
}

RC_GTEST_PROP(Arithmetic, SquareRootIsTheNearestWholeNumber, ()) {
  const auto root = any_in<std::int64_t>(1, 2'000'000'000);
  RC_ASSERT(square_root(root * root - root + 1) == root);
  RC_ASSERT(square_root(root * root) == root);
  RC_ASSERT(square_root(root * root + root) == root);
  RC_ASSERT(square_root(root * root + root + 1) == root + 1);
}

RC_GTEST_PROP(Arithmetic, SineIsRightToItsLastDigit, ()) {
  const std::int32_t whole = any_in(1, 360'000);
  const auto part = any_in<std::int64_t>(0, 10'000'000);
  const double turns = static_cast<double>(part % whole) / whole;
  RC_ASSERT(std::abs(to_double(sine_of_turn(part, whole)) -
                     std::sin(2 * std::numbers::pi * turns)) < 0.51e-6);
}

RC_GTEST_PROP(Geometry, ADirectionHasLengthOneHoweverNearOrFarTheAim, ()) {
  const std::int32_t limit = *rc::gen::element(3, 1000, raw_limit / 2);
  const Direction direction = direction_between({any_length(limit), any_length(limit)},
                                                {any_length(limit), any_length(limit)});
  RC_ASSERT(std::abs(std::hypot(to_double(direction.x), to_double(direction.y)) - 1) < 1e-6);
}

RC_GTEST_PROP(Geometry, FirstTouchAgreesWithWalkingThePath, ()) {
  const Segment path{
      {}, direction_between({}, {any_length(1000), any_length(1000)}), Length::whole(5)};
  const Circle circle{{any_length(500'000), any_length(500'000)}, Length::whole(3)};
  const auto depth_at = [&](double along) {
    return 3 - std::hypot(to_double(circle.centre.x) - along * to_double(path.direction.x),
                          to_double(circle.centre.y) - along * to_double(path.direction.y));
  };
  constexpr double tolerance = 1e-4;
  const std::optional<Length> touch = first_touch(path, circle);
  const double clear_until = touch ? to_double(*touch) : 5;
  for (int step = 0; step * 0.01 < clear_until; ++step) {
    RC_ASSERT(depth_at(step * 0.01) < tolerance);
  }
  RC_ASSERT(!touch || depth_at(clear_until) > -tolerance);
}

TEST(Geometry, ABeamHasSquareEnds) {
  const Segment axis{{}, rightward, Length::whole(10)};
  const Length one = Length::whole(1);
  // The corner at (10, 1) is 3, 4 and so 5 from this centre.
  EXPECT_TRUE(touches_beam(axis, one, {support::point(13, 5), Length::whole(5)}));
  EXPECT_FALSE(touches_beam(axis, one, {support::point(13, 5.0001), Length::whole(5)}));
  EXPECT_FALSE(touches_beam(axis, one, {support::point(-1.1, 0), one}));
}

}  // namespace
}  // namespace cataclysm
