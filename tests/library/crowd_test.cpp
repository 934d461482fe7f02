// The vector loops against plain ones, for every number of raiders.

#include "model/crowd.hpp"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include "cataclysm/random.hpp"

namespace cataclysm::model {
namespace {

using RowList = std::vector<std::size_t>;

constexpr Length spot = Length::whole(3);
constexpr Length leeway = Length::whole(2);
constexpr Duration a_while = one_tick * 4;

/// Whole numbers make ties common. The rows past the count are filled too, and must not matter.
Raiders scattered(std::size_t count) {
  RandomStream random(static_cast<Seed>(count), Purpose::spawns);
  const auto timer = [&] { return one_tick * std::max(random.between(-20, 9), 0); };
  Raiders raiders{.count = count};
  for (std::size_t row = 0; row < Raiders::capacity; ++row) {
    raiders.x[row] = Length::whole(random.between(-20, 20));
    raiders.step[row] = Length::whole(random.between(0, 1));
    raiders.radius[row] = Length::whole(random.between(1, 2));
    raiders.tower_reach[row] = Length::whole(random.between(1, 5));
    raiders.windup[row] = timer();
    raiders.recovery[row] = timer();
    raiders.chasing[row] = random.pick(5) == 0;
  }
  return raiders;
}

RowList rows_where(const Raiders& raiders, const auto& holds) {
  RowList rows;
  for (std::size_t row = 0; row < raiders.size(); ++row) {
    if (holds(row)) {
      rows.push_back(row);
    }
  }
  return rows;
}

RowList listed(const Rows& rows) {
  return {rows.begin(), rows.end()};
}

bool comes_near(const Raiders& raiders, std::size_t row) {
  return abs(raiders.x[row] - spot) - raiders.radius[row] - raiders.step[row] * a_while.raw() <=
         leeway;
}

TEST(Crowd, FindsTheNearestAndThoseBetween) {
  for (std::size_t count = 1; count <= Raiders::capacity; ++count) {
    const Raiders raiders = scattered(count);
    const std::span<const Length> xs(raiders.x.data(), count);
    const auto nearer = [](Length a, Length b) { return abs(a - spot) < abs(b - spot); };
    EXPECT_EQ(crowd.nearest(xs, spot), std::min_element(xs.begin(), xs.end(), nearer) - xs.begin());

    const RowList inside =
        rows_where(raiders, [&](std::size_t row) { return -leeway <= xs[row] && xs[row] <= spot; });
    EXPECT_EQ(listed(crowd.between(xs, -leeway, spot)), inside);
    EXPECT_EQ(crowd.count_between(xs, -leeway, spot), inside.size());
  }
}

TEST(Crowd, ForeseesWhoCouldComeNearAndTheNextStrike) {
  for (std::size_t count = 0; count <= Raiders::capacity; ++count) {
    const Raiders raiders = scattered(count);
    EXPECT_EQ(listed(crowd.could_reach(raiders, spot, leeway, a_while)),
              rows_where(raiders, [&](std::size_t row) { return comes_near(raiders, row); }));

    Duration time = a_while;
    for (std::size_t row = 0; row < count; ++row) {
      time =
          raiders.windup[row] > Duration{} ? std::min(time, raiders.windup[row] - one_tick) : time;
    }
    EXPECT_EQ(crowd.time_before_last_tick(raiders, a_while), time);
  }
}

TEST(Crowd, WalksOnlyThoseThatNothingDisturbs) {
  for (std::size_t count = 0; count <= Raiders::capacity; ++count) {
    Raiders raiders = scattered(count);
    Raiders::Column<Length> xs = raiders.x;
    const RowList disturbed = rows_where(raiders, [&](std::size_t row) {
      const Length way = raiders.step[row] * a_while.raw();
      const bool busy =
          raiders.chasing[row] || raiders.windup[row] + raiders.recovery[row] > Duration{};
      if (busy || comes_near(raiders, row) || abs(xs[row]) - way <= raiders.tower_reach[row]) {
        return true;
      }
      xs[row] += xs[row] < Length{} ? way : -way;
      return false;
    });
    EXPECT_EQ(listed(crowd.walk_undisturbed(raiders, spot, leeway, a_while)), disturbed);
    EXPECT_EQ(raiders.x, xs);
  }
}

}  // namespace
}  // namespace cataclysm::model
