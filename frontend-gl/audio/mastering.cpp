#include "audio/mastering.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace cataclysm::audio {
namespace {

/// In samples, and prime so that their echoes never line up.
constexpr std::array<std::size_t, 6> echo_delays{641, 727, 829, 937, 1049, 1181};
constexpr std::array<std::size_t, 3> diffusion_delays{293, 127, 53};

float amplitude(float decibels) {
  return std::pow(10.0F, decibels / 20);
}

/// Adds to `out` a train of echoes of `input`, each quieter and duller than the last.
void add_echoes(const Samples& input, std::size_t delay, float seconds, Samples& out) {
  const float feedback = amplitude(-60 * static_cast<float>(delay) / (seconds * sample_rate));
  Samples line = input;
  for (std::size_t index = delay + 1; index < line.size(); ++index) {
    const float echo = feedback * (0.6F * line[index - delay] + 0.4F * line[index - delay - 1]);
    line[index] += echo;
    out[index] += echo;
  }
}

/// An all-pass filter, which smears separate echoes into a wash.
void diffuse(Samples& samples, std::size_t delay) {
  constexpr float feedback = 0.6F;
  Samples line = samples;
  for (std::size_t index = delay; index < line.size(); ++index) {
    line[index] += feedback * line[index - delay];
    samples[index] = line[index - delay] - feedback * line[index];
  }
}

void fade_out(std::span<float> samples) {
  const float step = 1 / static_cast<float>(samples.size());
  auto left = static_cast<float>(samples.size());
  for (float& sample : samples) {
    sample *= --left * step;
  }
}

}  // namespace

// Schroeder's design: comb filters side by side, then all-pass filters in a row.
Samples reverberate(Samples samples, const Room& room) {
  // Every layer has died away by its end, so the echoes are inaudible well before their full time.
  const std::size_t tail = samples_in(room.seconds / 3);
  samples.resize(samples.size() + tail);

  Samples echoes(samples.size());
  for (const std::size_t delay : echo_delays) {
    add_echoes(samples, delay, room.seconds, echoes);
  }
  for (const std::size_t delay : diffusion_delays) {
    diffuse(echoes, delay);
  }
  const float echo_gain = room.wet / std::sqrt(static_cast<float>(echo_delays.size()));
  for (std::size_t index = 0; index < samples.size(); ++index) {
    samples[index] += echo_gain * echoes[index];
  }
  fade_out(std::span<float>(samples).last(tail));
  return samples;
}

Samples wrap_into_loop(const Samples& samples, float seconds) {
  Samples loop(samples_in(seconds));
  for (std::size_t index = 0; index < samples.size(); ++index) {
    loop[index % loop.size()] += samples[index];
  }
  return loop;
}

Samples normalise(Samples samples, float decibels) {
  const float gain = amplitude(decibels) / peak_of(samples);
  for (float& sample : samples) {
    sample *= gain;
  }
  return samples;
}

float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) {
    peak = std::max(peak, std::abs(sample));
  }
  return peak;
}

}  // namespace cataclysm::audio
