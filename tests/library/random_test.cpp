#include "cataclysm/random.hpp"

#include <array>
#include <functional>

#include <boost/random/uniform_int_distribution.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cataclysm/seed.hpp"

#include "support/text.hpp"
#include "support/trial.hpp"

namespace cataclysm::support {
namespace {

constexpr std::size_t sides = 8;
constexpr std::uint32_t samples = 12'800;
/// With 63 degrees of freedom, chance passes this less than once in a hundred thousand, and some
/// 400 tables are held to it.
constexpr double chi_square_limit = 125;

using StreamFor = std::function<RandomStream(std::uint32_t)>;

/// How far the pairs of first draws are from filling an 8 by 8 table evenly.
double chi_square(const StreamFor& a, const StreamFor& b) {
  std::array<double, sides * sides> counts{};
  for (std::uint32_t seed = 0; seed < samples; ++seed) {
    ++counts.at(a(seed).pick(sides) * sides + b(seed).pick(sides));
  }
  const double expected = samples / static_cast<double>(counts.size());
  double sum = 0;
  for (const double count : counts) {
    sum += (count - expected) * (count - expected) / expected;
  }
  return sum;
}

StreamFor stream(Purpose purpose, std::int32_t day = 1, std::int32_t index = 0,
                 std::uint32_t seed_offset = 0) {
  return [=](std::uint32_t seed) {
    return RandomStream(Seed{seed + seed_offset}, purpose, day, index);
  };
}

constexpr auto purposes = [] {
  std::array<Purpose, index_of(Purpose::user) + 1> all{};
  for (std::size_t index = 0; index < all.size(); ++index) {
    all.at(index) = static_cast<Purpose>(index);
  }
  return all;
}();

TEST(Streams, OfEachPairOfPurposesAreIndependent) {
  for (std::size_t a = 0; a < purposes.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      EXPECT_LT(chi_square(stream(purposes[a]), stream(purposes[b])), chi_square_limit)
          << a << ", " << b;
    }
  }
  EXPECT_GT(chi_square(stream(Purpose::night), stream(Purpose::night)), chi_square_limit);
}

TEST(Streams, OfNeighbouringSeedsDaysAndRaidersAreIndependent) {
  for (const Purpose purpose : purposes) {
    EXPECT_LT(chi_square(stream(purpose), stream(purpose, 1, 0, 1)), chi_square_limit);
    EXPECT_LT(chi_square(stream(purpose), stream(purpose, 2)), chi_square_limit);
    EXPECT_LT(chi_square(stream(purpose), stream(purpose, 1, 1)), chi_square_limit);
    EXPECT_LT(chi_square(stream(purpose, 2), stream(purpose, 1, 0, 1)), chi_square_limit);
  }
}

// If another version of Boost drew differently, every seed would play differently.
TEST(Streams, BoostStillDrawsWhatItDid) {
  boost::random::taus88 engine;
  engine.discard(9999);
  // The value that Boost documents for the 10,000th draw.
  EXPECT_EQ(engine(), 3535848941U);

  RandomStream random(Seed{1}, Purpose::night, 1);
  std::vector<std::int32_t> draws;
  for (const std::int32_t high : {1, 10, 99, 999'999, 2'000'000'000}) {
    draws.push_back(random.between(0, high));
  }
  EXPECT_THAT(draws, testing::ElementsAre(1, 0, 28, 123205, 990629842));
}

TEST(Streams, AWeightOrChanceOfZeroNeverComesUp) {
  const std::array weights{Weight{}, Weight::from_raw(1), Weight{}, Weight::from_raw(1), Weight{}};
  RandomStream random(Seed{1}, Purpose::night);
  for (int draw = 0; draw < 1000; ++draw) {
    ASSERT_THAT(random.pick(weights), testing::AnyOf(1, 3));
    ASSERT_FALSE(random.happens({}));
    ASSERT_TRUE(random.happens(Chance::whole(1)));
  }
}

struct TwoNights {
  std::size_t casts_on_first = 0;
  std::vector<std::pair<RaiderKind, Length>> raiders_of_second;
};

TwoNights play_two_nights(Seed seed, int wasted_casts) {
  Trial trial(Game(
      classic({"night.raid_chance=1", "spells.ember_bolt.mana=0", "spells.moon_ward.damage=999",
               "spells.moon_ward.range=40", "spells.moon_ward.mana=0", "start.ward=9999",
               "start.life=9999", "max.life=9999"}),
      seed));
  const auto clear_the_field = [&trial] {
    trial.apply(ChooseSpell{Spell::moon_ward});
    trial.tick_until<Dawned>(cast_at(0, 0));
  };
  trial.apply(EndDay{});
  trial.tick(1500 - 22 * wasted_casts).tick(22 * wasted_casts, cast_at(-4, 50));
  clear_the_field();
  TwoNights nights{.casts_on_first = trial.all<SpellCast>().size()};

  trial = Trial(trial.game());
  trial.apply(EndDay{});
  clear_the_field();
  for (const RaiderEntered& raider : trial.all<RaiderEntered>()) {
    nights.raiders_of_second.emplace_back(raider.kind, raider.x);
  }
  return nights;
}

TEST(Streams, FiftyMoreCastsOnNight1BringTheSameRaidersOnNight2) {
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    const TwoNights calm = play_two_nights(Seed{seed}, 0);
    const TwoNights busy = play_two_nights(Seed{seed}, 50);
    EXPECT_EQ(busy.casts_on_first, calm.casts_on_first + 50);
    EXPECT_GE(calm.raiders_of_second.size(), 8);
    EXPECT_EQ(busy.raiders_of_second, calm.raiders_of_second);
  }
}

TEST(Seeds, ANumberIsItself) {
  EXPECT_EQ(parse_seed("0"), Seed{0});
  EXPECT_EQ(parse_seed(" 42 "), Seed{42});
  EXPECT_EQ(parse_seed("4294967295"), Seed{4294967295});
}

TEST(Seeds, AWordIsHashedWhateverItsCase) {
  EXPECT_EQ(parse_seed("Moon Tower "), parse_seed("moon tower"));
  EXPECT_NE(parse_seed("moon"), parse_seed("noon"));
  // Players share words, so each must stay the seed that it is.
  EXPECT_EQ(to_string(parse_seed("moon")), "2969637214");
}

TEST(Seeds, AnyOtherNumberIsRefused) {
  for (const char* text :
       {"-1", "4294967296", "1.5", "1,000", "99999999999999999999999", "", " "}) {
    EXPECT_THAT(complaint([text] { parse_seed(text); }), testing::HasSubstr("from 0 to 4294967295"))
        << text;
  }
}

}  // namespace
}  // namespace cataclysm::support
