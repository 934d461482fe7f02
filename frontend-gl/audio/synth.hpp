#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <vector>

namespace cataclysm::audio {

inline constexpr int sample_rate = 24'000;

/// Mono sound at `sample_rate`. Full scale is 1.
using Samples = std::vector<float>;

/// Two channels of one length.
struct Stereo {
  Samples left;
  Samples right;
};

constexpr std::size_t samples_in(float seconds) {
  return static_cast<std::size_t>(seconds * sample_rate);
}

enum class Fade : std::uint8_t {
  /// Fast at first, like something struck.
  ring,
  /// Slow at first, like a breath.
  swell,
};

/// When a sound is heard, in seconds. It starts and ends at zero, so it cannot click.
struct Envelope {
  float at = 0;
  float attack = 0.004F;
  float decay = 0;
  Fade fade = Fade::ring;
};

/// A sine wave.
struct Tone {
  float hertz = 0;
  /// It starts at this multiple of its pitch, and settles with a time constant of `glide`.
  float bend = 1;
  float glide = 0.03F;
};

/// A band of noise whose centre sweeps between two pitches.
struct Noise {
  float from_hertz = 0;
  float to_hertz = 0;
  /// About 1 for a rush, 5 for a whistle.
  float resonance = 1;
};

/// A sound under construction, which grows to hold the layers added to it.
// NOLINTNEXTLINE(bugprone-random-generator-seed): a sound is the same each time it is made.
class Track {
 public:
  void add(const Tone& tone, const Envelope& envelope, float gain);
  /// About as loud as a tone of the same gain, whatever the band.
  void add(const Noise& noise, const Envelope& envelope, float gain);

  const Samples& samples() const { return samples_; }

 private:
  std::span<float> make_room(const Envelope& envelope);

  Samples samples_;
  std::minstd_rand random_;
};

}  // namespace cataclysm::audio
