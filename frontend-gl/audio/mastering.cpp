#include "audio/mastering.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numeric>

namespace cataclysm::audio {
namespace {

/// In samples, and prime so that their echoes never line up.
struct Ear {
  std::array<std::size_t, 6> echo_delays;
  std::array<std::size_t, 3> diffusion_delays;
};

constexpr Ear left_ear{{641, 727, 829, 937, 1049, 1181}, {293, 127, 53}};
constexpr Ear right_ear{{659, 751, 811, 967, 1031, 1213}, {277, 139, 47}};

/// Every layer has died away by its end, so the echoes are inaudible well before their full time.
std::size_t tail_of(const Room& room) {
  return samples_in(room.seconds / 3);
}

float correlation(const Samples& first, const Samples& second) {
  return std::inner_product(first.begin(), first.end(), second.begin(), 0.0F);
}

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

/// A held note may ring more in one ear's filters, or in step with itself there, which would pull
/// it to that side. So take out what is in step, and give each ear the same strength.
void balance(Samples& echoes, const Samples& direct, float wet) {
  const float energy = correlation(direct, direct);
  const float in_step = correlation(echoes, direct) / energy;
  for (std::size_t index = 0; index < echoes.size(); ++index) {
    echoes[index] -= in_step * direct[index];
  }
  const float gain = wet * std::sqrt(energy / correlation(echoes, echoes));
  for (float& sample : echoes) {
    sample *= gain;
  }
}

// Schroeder's design: comb filters side by side, then all-pass filters in a row.
Samples echoes_in_ear(const Samples& samples, const Room& room, const Ear& ear) {
  Samples echoes(samples.size());
  for (const std::size_t delay : ear.echo_delays) {
    add_echoes(samples, delay, room.seconds, echoes);
  }
  for (const std::size_t delay : ear.diffusion_delays) {
    diffuse(echoes, delay);
  }
  balance(echoes, samples, room.wet);
  fade_out(std::span<float>(echoes).last(tail_of(room)));
  return echoes;
}

}  // namespace

Stereo echoes_of(Samples samples, const Room& room) {
  samples.resize(samples.size() + tail_of(room));
  return {echoes_in_ear(samples, room, left_ear), echoes_in_ear(samples, room, right_ear)};
}

Samples wrap_into_loop(const Samples& samples, float seconds) {
  Samples loop(samples_in(seconds));
  for (std::size_t index = 0; index < samples.size(); ++index) {
    loop[index % loop.size()] += samples[index];
  }
  return loop;
}

Stereo loop_in_room(const Track& track, float seconds, const Room& room, float decibels) {
  const Samples direct = normalise(track.samples(), decibels);
  Stereo loop = echoes_of(direct, room);
  for (Samples* ear : {&loop.left, &loop.right}) {
    std::transform(direct.begin(), direct.end(), ear->begin(), ear->begin(), std::plus<>());
    *ear = wrap_into_loop(*ear, seconds);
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
