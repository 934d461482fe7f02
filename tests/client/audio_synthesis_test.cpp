#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <numeric>
#include <span>
#include <vector>

#include <gtest/gtest.h>

#include "audio/loops.hpp"
#include "audio/map_loops.hpp"
#include "audio/mastering.hpp"
#include "audio/recipes.hpp"
#include "audio/synth.hpp"

namespace cataclysm::audio {
namespace {

double energy(std::span<const float> samples) {
  return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

Samples steps_of(const Samples& samples) {
  Samples steps(samples.size());
  std::adjacent_difference(samples.begin(), samples.end(), steps.begin());
  steps.front() = 0;
  return steps;
}

/// The pitch of the sine wave that has the same energy and steepness.
double brightness(const Samples& samples) {
  const double steepness = std::sqrt(energy(steps_of(samples)) / energy(samples));
  return std::asin(steepness / 2) * sample_rate / std::numbers::pi;
}

TEST(Synth, PlaysAToneAtItsPitchTimeAndGain) {
  Track track;
  track.add(Tone{440}, {.at = 0.5F, .attack = 0.25F, .decay = 1, .fade = Fade::swell}, 0.5F);
  const Samples& samples = track.samples();
  ASSERT_EQ(samples.size(), samples_in(1.75F));
  EXPECT_EQ(peak_of(std::span(samples).first(samples_in(0.5F))), 0);
  EXPECT_NEAR(peak_of(samples), 0.5, 0.005);
  EXPECT_NEAR(brightness(samples), 440, 0.5);
}

TEST(Synth, KeepsNoiseInItsBand) {
  for (const float hertz : {200.0F, 1000.0F}) {
    Track track;
    track.add(Noise{hertz, hertz, 4}, {.attack = 1, .decay = 1}, 1);
    EXPECT_NEAR(brightness(track.samples()), hertz, hertz * 0.05);
  }
}

TEST(Mastering, EchoesDifferBetweenTheEars) {
  const auto [left, right] = echoes_of({1}, {.seconds = 3, .wet = 0.5F});
  const double shared = std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
  EXPECT_LT(std::abs(shared), 0.2 * energy(left));
  EXPECT_NEAR(energy(right) / energy(left), 1, 0.2);
}

TEST(Mastering, EchoesFade) {
  const Samples echoes = echoes_of({1}, {.seconds = 3, .wet = 0.5F}).left;
  const std::size_t half = echoes.size() / 2;
  const double early = energy(std::span(echoes).subspan(1, half));
  const double late = energy(std::span(echoes).last(half));
  EXPECT_GT(late, 0);
  EXPECT_GT(early, 10 * late);
}

TEST(Loops, HaveNoSeam) {
  const Stereo drone = drone_loop();
  const Stereo raid = raid_loop();
  std::vector<Samples> loops{drone.left, drone.right, wind_loop(), raid.left, raid.right};
  for (const Theme theme : all_of<Theme>()) {
    for (const Layer layer : layers) {
      loops.push_back(map_loop(theme, layer).left);
    }
  }
  for (const Samples& loop : loops) {
    // A jump shows as a kink far sharper than any beside it.
    constexpr std::ptrdiff_t margin = 40;
    Samples seam(loop.end() - margin, loop.end());
    seam.insert(seam.end(), loop.begin(), loop.begin() + margin);
    const Samples kinks = steps_of(steps_of(seam));
    const std::span<const float> after = std::span(kinks).last(margin);
    EXPECT_GT(peak_of(seam), 0);
    EXPECT_LT(peak_of(after.first(2)), 2 * peak_of(after.subspan(2)));
  }
}

TEST(Loops, KeepABossInStepWithItsWave) {
  for (const Theme theme : all_of<Theme>()) {
    EXPECT_EQ(map_loop(theme, Layer::boss).left.size(), map_loop(theme, Layer::raid).left.size());
  }
}

void expect_clean_and_gentle(const Samples& samples) {
  const float peak = peak_of(samples);
  const double sum = std::accumulate(samples.begin(), samples.end(), 0.0);

  EXPECT_GT(peak, 0.05F);
  EXPECT_LT(peak, 0.6F);
  EXPECT_EQ(samples.front(), 0);
  EXPECT_LT(peak_of(std::span(samples).last(samples_in(0.005F))), peak / 1000);
  EXPECT_NEAR(sum / static_cast<double>(samples.size()), 0, 0.001);
  EXPECT_LT(brightness(samples), 3000);
  // Small speakers play little below this.
  EXPECT_GT(brightness(samples), 250);
}

void expect_modest_echoes(const Take& take) {
  for (const Samples& ear : {take.echoes.left, take.echoes.right}) {
    EXPECT_GT(energy(ear), 0);
    EXPECT_LT(energy(ear), energy(take.direct));
    EXPECT_EQ(ear.front(), 0);
    EXPECT_LT(peak_of(std::span(ear).last(samples_in(0.005F))), peak_of(take.direct) / 1000);
  }
}

TEST(Recipes, AreCleanAndGentleAndEchoWithoutAClick) {
  for (const Cue cue : all_of<Cue>()) {
    SCOPED_TRACE(key_of(cue));
    const Take take = synthesise(cue);
    expect_clean_and_gentle(take.direct);
    expect_modest_echoes(take);
  }
}

}  // namespace
}  // namespace cataclysm::audio
