#include "audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cataclysm::audio {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float sample_seconds = 1.0F / sample_rate;

float smoothstep(float x) {
  return x * x * (3 - 2 * x);
}

/// sin(2π × turns) for turns in [-0.5, 0.5], within 0.0006. Far quicker than std::sin.
float sine(float turns) {
  const float x = 2 * turns;
  const float square = x * x;
  return x * (1 - square) * (3.1398F + square * (-1.9970F + square * 0.4380F));
}

/// Adds the values of `next_sample()` to `out`, shaped by the envelope.
template <class Generator>
void mix(std::span<float> out, const Envelope& envelope, float gain, Generator next_sample) {
  const std::span<float> attack = out.first(samples_in(envelope.attack));
  const float rise = 1 / static_cast<float>(attack.size());
  float position = 0;
  for (float& sample : attack) {
    sample += gain * smoothstep(position * rise) * next_sample();
    ++position;
  }

  const std::span<float> decay = out.subspan(attack.size());
  const float fall = 1 / static_cast<float>(decay.size());
  const bool rings = envelope.fade == Fade::ring;
  position = 0;
  for (float& sample : decay) {
    const float left = 1 - position * fall;
    const float level = rings ? (left * left) * (left * left) : smoothstep(left);
    sample += gain * level * next_sample();
    ++position;
  }
}

/// A state-variable filter in its trapezoidal form, which stays stable while it is swept.
class BandPass {
 public:
  explicit BandPass(float resonance) : damping_(1 / resonance) {}

  /// `tuning` is π × the centre's pitch / `sample_rate`.
  float filter(float input, float tuning) {
    const float scale = 1 / (1 + tuning * (tuning + damping_));
    const float band = (band_ + tuning * (input - low_)) * scale;
    band_ = 2 * band - band_;
    low_ += 2 * tuning * band;
    return band * damping_;
  }

 private:
  float damping_;
  float band_ = 0;
  float low_ = 0;
};

}  // namespace

void Track::add(const Tone& tone, const Envelope& envelope, float gain) {
  // In double precision, as the bend would otherwise decay into slow denormal numbers.
  const double step = static_cast<double>(tone.hertz) / sample_rate;
  const double settling = std::exp(-sample_seconds / tone.glide);
  double bend = step * (tone.bend - 1);
  double turns = 0;
  mix(make_room(envelope), envelope, gain, [&] {
    turns += step + bend;
    bend *= settling;
    const double whole_turns = static_cast<std::int32_t>(turns);
    return sine(static_cast<float>(turns - whole_turns) - 0.5F);
  });
}

void Track::add(const Noise& noise, const Envelope& envelope, float gain) {
  const std::span<float> out = make_room(envelope);
  const float sweep =
      std::pow(noise.to_hertz / noise.from_hertz, 1 / static_cast<float>(out.size()));
  float tuning = pi * noise.from_hertz * sample_seconds;
  // A narrower band passes less of the noise's power.
  const float bandwidth = std::sqrt(noise.from_hertz * noise.to_hertz) / noise.resonance;
  const float make_up = std::sqrt(sample_rate / bandwidth);

  // One filter alone would let through an audible hiss.
  BandPass first(noise.resonance);
  BandPass second(noise.resonance);
  mix(out, envelope, gain * make_up, [&] {
    const float white = static_cast<float>(random_()) * (2.0F / 0x1p31F) - 1;
    tuning *= sweep;
    return second.filter(first.filter(white, tuning), tuning);
  });
}

std::span<float> Track::make_room(const Envelope& envelope) {
  const std::size_t start = samples_in(envelope.at);
  const std::size_t length = samples_in(envelope.attack) + samples_in(envelope.decay);
  samples_.resize(std::max(samples_.size(), start + length));
  return std::span<float>(samples_).subspan(start, length);
}

}  // namespace cataclysm::audio
