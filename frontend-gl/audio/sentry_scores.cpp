#include "audio/sentry_scores.hpp"

#include "audio/instruments.hpp"

namespace cataclysm::audio::score {

using namespace note;

void archer_fires(Track& track) {
  harp(track, {.hertz = a3, .seconds = 0.13F});
  track.add(Noise{2400, 1200, 2.5F}, {.at = 0.01F, .attack = 0.02F, .decay = 0.14F}, 0.7F);
}

// The catch lets go, and a thick cord shudders.
void ballista_fires(Track& track) {
  pebble(track, {.hertz = 1300, .seconds = 0.03F, .gain = 1.2F});
  phrase(track, harp, {d3, e3}, 0.004F, {.at = 0.02F, .seconds = 0.32F, .gain = 0.7F});
  track.add(Noise{1500, 500, 2}, {.at = 0.03F, .attack = 0.03F, .decay = 0.25F}, 0.7F);
}

void cannon_fires(Track& track) {
  blast(track, {.hertz = g2, .seconds = 0.3F});
  pebble(track, {.hertz = 1600, .seconds = 0.03F, .gain = 0.6F});
}

// A hollow tube, and a shell that climbs away.
void mortar_fires(Track& track) {
  drum(track, {.hertz = d2, .seconds = 0.35F});
  track.add(Noise{300, 420, 6}, {.attack = 0.006F, .decay = 0.3F}, 1.3F);
  track.add(Noise{700, 1700, 9}, {0.06F, 0.15F, 0.3F, Fade::swell}, 0.15F);
}

void obelisk_fires(Track& track) {
  track.add(Tone{.hertz = d6, .bend = 1.12F}, {.attack = 0.015F, .decay = 0.25F}, 0.6F);
  chime(track, {.hertz = d5, .seconds = 0.3F});
  track.add(Noise{3600, 2400, 6}, {.attack = 0.03F, .decay = 0.2F}, 0.3F);
}

// Many even harmonics make the buzz.
void coil_fires(Track& track) {
  for (const float harmonic : {2.0F, 4.0F, 5.0F, 6.0F, 8.0F, 9.0F, 11.0F, 13.0F}) {
    track.add(Tone{.hertz = a2 * harmonic, .bend = 1.7F, .glide = 0.025F}, {.decay = 0.2F}, 0.3F);
  }
  phrase(track, spark, {3400, 2500, 4000}, 0.024F, {.seconds = 0.025F, .gain = 0.7F});
}

void font_fires(Track& track) {
  phrase(track, bubble, {d5, a5}, 0.07F, {.seconds = 0.2F});
  choir(track, {.hertz = d4, .seconds = 0.35F, .gain = 0.3F});
}

void pylon_fires(Track& track) {
  phrase(track, choir, {d3, a3, d4}, 0.02F, {.seconds = 0.42F});
  mallet(track, {.hertz = a4, .seconds = 0.35F, .gain = 0.9F});
}

void arrow_impact(Track& track) {
  drum(track, {.hertz = g3, .seconds = 0.06F});
  pebble(track, {.hertz = 1200, .seconds = 0.05F});
}

void shell_impact(Track& track) {
  drum(track, {.hertz = c3, .seconds = 0.13F});
  pebble(track, {.hertz = 700, .seconds = 0.11F});
}

void rune_impact(Track& track) {
  track.add(Tone{.hertz = a4, .bend = 1.6F, .glide = 0.015F}, {.decay = 0.09F}, 1);
  spark(track, {.hertz = 2600, .seconds = 0.07F, .gain = 0.6F});
}

void critical_hit(Track& track) {
  drum(track, {.hertz = d3, .seconds = 0.12F});
  pebble(track, {.hertz = 2200, .seconds = 0.04F});
  chime(track, {.hertz = d6, .at = 0.01F, .seconds = 0.3F, .gain = 0.7F});
}

void hit_blocked(Track& track) {
  iron(track, {.hertz = g5, .seconds = 0.16F});
  pebble(track, {.hertz = 1500, .seconds = 0.02F});
}

void splash(Track& track) {
  track.add(Noise{900, 180}, {.attack = 0.012F, .decay = 0.45F}, 1);
  drum(track, {.hertz = f2, .seconds = 0.3F, .gain = 0.6F});
  phrase(track, pebble, {1500, 1000, 1900}, 0.07F, {.at = 0.1F, .seconds = 0.04F, .gain = 0.2F});
}

void lightning(Track& track) {
  phrase(track, pebble, {3000, 1700, 3600, 2100}, 0.019F, {.seconds = 0.02F});
  phrase(track, spark, {2600, 3900, 3000}, 0.033F, {.at = 0.07F, .seconds = 0.03F, .gain = 0.5F});
  track.add(Noise{700, 250}, {.at = 0.02F, .attack = 0.02F, .decay = 0.25F}, 0.3F);
}

void knockback(Track& track) {
  track.add(Tone{.hertz = a2, .bend = 3, .glide = 0.05F}, {.decay = 0.2F}, 1);
  track.add(Noise{900, 400, 2}, {.attack = 0.04F, .decay = 0.22F}, 0.7F);
}

void poison(Track& track) {
  phrase(track, bubble, {e4, b_flat3, f4}, 0.06F, {.seconds = 0.09F});
  track.add(Noise{2800, 1900, 2}, {.attack = 0.06F, .decay = 0.3F}, 0.2F);
}

void frost(Track& track) {
  phrase(track, spark, {3500, 2900, 2350, 1760}, 0.05F, {.seconds = 0.16F});
  track.add(Tone{.hertz = a4, .bend = 1.5F, .glide = 0.12F}, {.attack = 0.03F, .decay = 0.35F},
            0.6F);
}

void haste(Track& track) {
  phrase(track, mallet, {d5, f5, a5, d6}, 0.035F, {.seconds = 0.08F});
}

void empower(Track& track) {
  track.add(Tone{.hertz = d4, .bend = 0.5F, .glide = 0.06F}, {0, 0.12F, 0.2F, Fade::swell}, 0.7F);
  harp(track, {.hertz = a4, .at = 0.12F, .seconds = 0.3F});
}

void ward_gain(Track& track) {
  phrase(track, choir, {a4, d5}, 0.03F, {.seconds = 0.3F});
}

void mana_gain(Track& track) {
  bubble(track, {.hertz = d5, .seconds = 0.16F});
}

void mend(Track& track) {
  phrase(track, mallet, {f4, a4, c5}, 0.06F, {.seconds = 0.3F});
}

void shard_gain(Track& track) {
  phrase(track, chime, {d6, 2 * a5}, 0.04F, {.seconds = 0.12F});
}

// One pitch parts into two.
void split(Track& track) {
  pebble(track, {.hertz = 900, .seconds = 0.06F});
  track.add(Tone{.hertz = a3, .bend = 1.5F, .glide = 0.06F}, {.decay = 0.25F}, 0.7F);
  track.add(Tone{.hertz = d5, .bend = 0.56F, .glide = 0.06F}, {.decay = 0.25F}, 0.6F);
}

void burst(Track& track) {
  blast(track, {.hertz = a2, .seconds = 0.4F});
  track.add(Noise{1200, 3000, 5}, {.attack = 0.02F, .decay = 0.4F}, 0.4F);
}

// A machine runs down.
void stunned(Track& track) {
  iron(track, {.hertz = e4, .seconds = 0.25F, .gain = 0.6F});
  for (const float hertz : {d3, d4, e4}) {
    track.add(Tone{.hertz = hertz, .bend = 3, .glide = 0.16F}, {0, 0.02F, 0.55F, Fade::swell},
              0.4F);
  }
}

void level_up(Track& track) {
  phrase(track, harp, {d4, a4, d5}, 0.06F, {.seconds = 0.5F});
  chime(track, {.hertz = a5, .at = 0.18F, .seconds = 0.8F});
}

}  // namespace cataclysm::audio::score
