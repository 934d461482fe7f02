#include "audio/boss_scores.hpp"

#include "audio/instruments.hpp"

namespace cataclysm::audio::score {
namespace {

using namespace note;

void well_answered(Track& track, float gain) {
  phrase(track, chime, {a5, d6}, 0.09F, {.at = 0.12F, .seconds = 0.7F, .gain = gain});
}

}  // namespace

// It lies under the boss's own call.
void boss_arrives(Track& track) {
  phrase(track, horn, {d3, a3, b_flat3}, 0.25F, {.seconds = 2.2F, .gain = 0.4F});
  phrase(track, drum, {d2, a2, d2}, 0.25F, {.seconds = 0.7F});
  bell(track, {.hertz = d4, .seconds = 2, .gain = 0.4F});
}

void boss_falls(Track& track) {
  phrase(track, blast, {a2, f2, d2}, 0.22F, {.seconds = 0.7F});
  track.add(Noise{300, 2800, 3}, {0.3F, 0.6F, 1, Fade::swell}, 0.2F);
  phrase(track, choir, {f3, c4, a4}, 0.08F, {.at = 0.6F, .seconds = 1.8F, .gain = 0.3F});
  phrase(track, chime, {f5, a5, c6}, 0.12F, {.at = 0.8F, .seconds = 1.3F, .gain = 0.4F});
}

// The hammer is hauled up on its chain.
void quake_warning(Track& track) {
  quake_beat(track);
  phrase(track, pebble, {1300, 1500, 1700, 1900, 2200}, 0.045F, {.at = 0.05F, .seconds = 0.04F});
  horn(track, {.hertz = d3, .seconds = 0.55F, .gain = 0.7F});
}

void quake_beat(Track& track) {
  iron(track, {.hertz = d4, .seconds = 0.4F});
  drum(track, {.hertz = d3, .seconds = 0.18F, .gain = 0.7F});
}

void quake_lands(Track& track) {
  blast(track, {.hertz = d2, .seconds = 0.9F});
  iron(track, {.hertz = d3, .seconds = 0.7F, .gain = 0.6F});
  phrase(track, pebble, {900, 1400, 700, 1700, 1100, 800}, 0.09F,
         {.at = 0.08F, .seconds = 0.08F, .gain = 0.45F});
}

// The shock passes underfoot.
void quake_answered(Track& track) {
  drum(track, {.hertz = d2, .seconds = 0.6F});
  track.add(Noise{450, 150}, {.attack = 0.02F, .decay = 0.6F}, 0.7F);
  well_answered(track, 0.6F);
}

// Something catches fire overhead.
void meteor_warning(Track& track) {
  track.add(Noise{500, 2600, 1.6F}, {0, 0.08F, 0.5F, Fade::swell}, 0.8F);
  meteor_beat(track);
  phrase(track, spark, {3300, 4200, 2800}, 0.06F, {.seconds = 0.04F, .gain = 0.5F});
}

// A stretch of its falling whistle.
void meteor_beat(Track& track) {
  track.add(Tone{.hertz = d6, .bend = 1.2F, .glide = 0.1F}, {0, 0.012F, 0.22F, Fade::swell}, 1);
  track.add(Noise{1500, 1100, 4}, {0, 0.02F, 0.24F, Fade::swell}, 0.5F);
}

void meteor_lands(Track& track) {
  blast(track, {.hertz = a2, .seconds = 0.7F});
  track.add(Noise{1800, 500}, {0, 0.05F, 0.9F, Fade::swell}, 0.35F);
  phrase(track, spark, {3400, 2300, 4100, 2800, 3600}, 0.12F,
         {.at = 0.1F, .seconds = 0.04F, .gain = 0.4F});
}

void meteor_answered(Track& track) {
  blast(track, {.hertz = g2, .seconds = 0.4F});
  well_answered(track, 0.7F);
}

// The lid parts.
void gaze_warning(Track& track) {
  for (const float hertz : {d5, e5, a5}) {
    track.add(Tone{.hertz = hertz, .bend = 0.5F, .glide = 0.07F}, {0, 0.05F, 0.6F, Fade::swell},
              0.6F);
  }
  track.add(Noise{600, 3000, 5}, {.attack = 0.1F, .decay = 0.6F}, 0.6F);
}

// Two pitches close together throb.
void gaze_beat(Track& track) {
  constexpr float throbs_a_second = 17;
  const Envelope envelope{0, 0.015F, 0.3F, Fade::swell};
  for (const float hertz : {d4, d5, a5}) {
    track.add(Tone{hertz}, envelope, 1);
    track.add(Tone{hertz + throbs_a_second}, envelope, 0.6F);
  }
}

void gaze_cracks(Track& track) {
  phrase(track, pebble, {2600, 1800}, 0.025F, {.seconds = 0.03F});
  iron(track, {.hertz = d5, .seconds = 0.3F});
}

void gaze_lands(Track& track) {
  for (const float hertz : {d3, e3, b_flat3, e4, b_flat4}) {
    track.add(Tone{.hertz = hertz, .bend = 3, .glide = 0.05F}, {0, 0.01F, 0.8F, Fade::swell}, 0.5F);
  }
  track.add(Noise{3000, 500, 2}, {.attack = 0.01F, .decay = 1}, 1.2F);
}

// The lens shatters.
void gaze_answered(Track& track) {
  phrase(track, spark, {4200, 2900, 3600, 2300, 3200, 1900}, 0.04F, {.seconds = 0.12F});
  track.add(Tone{.hertz = d3, .bend = 4, .glide = 0.1F}, {.decay = 0.6F}, 0.9F);
  well_answered(track, 0.9F);
}

// The light drains away.
void eclipse_warning(Track& track) {
  bell(track, {.hertz = d4, .seconds = 1.4F});
  track.add(Noise{2600, 250, 3}, {0, 0.06F, 0.9F, Fade::swell}, 0.7F);
}

// A small bell rings in the shelter.
void eclipse_beat(Track& track) {
  bell(track, {.hertz = d5, .seconds = 0.5F});
}

void eclipse_lands(Track& track) {
  blast(track, {.hertz = d2, .seconds = 0.7F});
  phrase(track, horn, {d3, e3, b_flat3, e4}, 0, {.seconds = 0.9F, .gain = 0.35F});
  bell(track, {.hertz = b_flat2, .seconds = 1.3F, .gain = 0.5F});
}

// The dark breaks round the light.
void eclipse_answered(Track& track) {
  track.add(Noise{250, 1600, 2}, {.attack = 0.04F, .decay = 0.7F}, 0.6F);
  phrase(track, choir, {d4, a4}, 0, {.seconds = 0.8F, .gain = 0.4F});
  well_answered(track, 0.8F);
}

}  // namespace cataclysm::audio::score
