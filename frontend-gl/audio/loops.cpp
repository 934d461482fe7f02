#include "audio/loops.hpp"

#include "audio/instruments.hpp"
#include "audio/mastering.hpp"

namespace cataclysm::audio {

using namespace note;

Stereo drone_loop() {
  constexpr float seconds = 13;
  Track track;
  phrase(track, choir, {d2, d3, a2, f3}, seconds / 4, {.seconds = 8});
  phrase(track, choir, {a3, d4, f4, e4}, seconds / 4, {.at = 1, .seconds = 6, .gain = 0.4F});
  return loop_in_room(track, seconds, {.seconds = 2.4F, .wet = 0.6F}, -30);
}

Samples wind_loop() {
  constexpr float seconds = 11;
  Track track;
  Envelope gust{.attack = 3, .decay = 4, .fade = Fade::swell};
  for (const Noise& band : {Noise{180, 520, 1.5F}, Noise{600, 240, 2}, Noise{220, 380, 1.2F}}) {
    track.add(band, gust, 1);
    gust.at += seconds / 3;
  }
  return normalise(wrap_into_loop(track.samples(), seconds), -28);
}

Stereo raid_loop() {
  constexpr int beats = 12;
  constexpr float beat_seconds = 0.75F;
  constexpr float seconds = beats * beat_seconds;
  Track track;
  for (int beat = 0; beat < beats; ++beat) {
    const float at = static_cast<float>(beat) * beat_seconds;
    const float accent = beat % 4 == 0 ? 1.0F : 0.65F;
    drum(track, {.hertz = d2, .at = at, .seconds = 0.6F, .gain = accent});
    pebble(track, {.hertz = 650, .at = at, .seconds = 0.14F, .gain = 0.55F * accent});
    drum(track, {.hertz = a2, .at = at + beat_seconds / 3, .seconds = 0.3F, .gain = 0.35F});
    drum(track, {.hertz = d4, .at = at + 2 * beat_seconds / 3, .seconds = 0.15F, .gain = 0.2F});
  }
  phrase(track, horn, {d3, b_flat2, a2}, seconds / 3, {.seconds = 4.5F, .gain = 0.2F});
  // An octave and more above, for speakers too small to play the rest.
  phrase(track, horn, {a4, f4, e4}, seconds / 3, {.at = 0.4F, .seconds = 4, .gain = 0.13F});
  return loop_in_room(track, seconds, {.seconds = 1.6F, .wet = 0.5F}, -13);
}

}  // namespace cataclysm::audio
