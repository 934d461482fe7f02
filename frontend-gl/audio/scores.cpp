#include "audio/scores.hpp"

#include "audio/instruments.hpp"

namespace cataclysm::audio::score {

using namespace note;

void click(Track& track) {
  mallet(track, {.hertz = a5, .seconds = 0.08F});
  pebble(track, {.hertz = 1800, .seconds = 0.015F, .gain = 0.3F});
}

void hover(Track& track) {
  mallet(track, {.hertz = d6, .seconds = 0.04F});
}

void refusal(Track& track) {
  phrase(track, mallet, {e4, d4}, 0.09F, {.seconds = 0.18F});
  phrase(track, mallet, {b_flat3, a3}, 0.09F, {.seconds = 0.2F, .gain = 0.6F});
}

void brew(Track& track) {
  phrase(track, bubble, {a4, d4, c5, f4, g4, d5}, 0.065F, {.seconds = 0.13F});
  track.add(Noise{900, 1800}, {.attack = 0.2F, .decay = 0.6F}, 0.08F);
  chime(track, {.hertz = a5, .at = 0.42F, .seconds = 0.7F, .gain = 0.4F});
}

// A page turns, and an idea arrives.
void research(Track& track) {
  track.add(Noise{900, 2400}, {.attack = 0.08F, .decay = 0.2F}, 0.35F);
  phrase(track, chime, {d5, e5, a5}, 0.09F, {.at = 0.14F, .seconds = 0.9F});
}

void rebuild(Track& track) {
  phrase(track, drum, {a2, a2, d3}, 0.16F, {.seconds = 0.2F, .gain = 0.7F});
  phrase(track, pebble, {900, 1100, 750}, 0.16F, {.seconds = 0.09F});
  mallet(track, {.hertz = d4, .at = 0.32F, .seconds = 0.4F, .gain = 0.6F});
}

void wards(Track& track) {
  phrase(track, choir, {d4, a4, d5}, 0.06F, {.seconds = 0.7F, .gain = 0.6F});
  track.add(Noise{500, 1800, 4}, {.attack = 0.25F, .decay = 0.5F}, 0.2F);
  chime(track, {.hertz = a5, .at = 0.25F, .seconds = 0.9F, .gain = 0.5F});
}

// A singing bowl, and a long breath out.
void anchor(Track& track) {
  phrase(track, chime, {f3, c4, a4}, 0.03F, {.seconds = 1.6F});
  track.add(Noise{800, 300}, {.attack = 0.25F, .decay = 0.7F, .fade = Fade::swell}, 0.12F);
}

void potion(Track& track) {
  phrase(track, bubble, {d4, f4, a4}, 0.09F, {.seconds = 0.15F});
  phrase(track, chime, {f5, a5, c6}, 0.05F, {.at = 0.27F, .seconds = 0.7F, .gain = 0.3F});
}

void jump(Track& track) {
  track.add(Noise{350, 1200}, {.attack = 0.04F, .decay = 0.2F}, 1);
  track.add(Tone{.hertz = d4, .bend = 0.6F, .glide = 0.06F}, {.attack = 0.02F, .decay = 0.18F},
            0.4F);
}

void land(Track& track) {
  drum(track, {.hertz = c3, .seconds = 0.12F});
  track.add(Noise{1100, 400}, {.decay = 0.16F}, 0.7F);
}

void choose_spell(Track& track) {
  phrase(track, chime, {a4, d5}, 0.045F, {.seconds = 0.22F});
}

void ember_bolt(Track& track) {
  track.add(Noise{1200, 350, 1.3F}, {.attack = 0.02F, .decay = 0.32F}, 0.8F);
  track.add(Tone{.hertz = d3, .bend = 3, .glide = 0.04F}, {.attack = 0.008F, .decay = 0.24F}, 1);
  phrase(track, spark, {3600, 2300, 4800, 2900}, 0.037F,
         {.at = 0.04F, .seconds = 0.025F, .gain = 0.3F});
}

void moon_ward(Track& track) {
  drum(track, {.hertz = d2, .seconds = 0.7F, .gain = 1.4F});
  track.add(Noise{250, 1900, 2.5F}, {.attack = 0.12F, .decay = 0.9F}, 0.6F);
  phrase(track, chime, {d4, a4, d5, e5}, 0.035F, {.seconds = 1.2F, .gain = 0.45F});
  track.add(Noise{3000, 6000, 5}, {.attack = 0.2F, .decay = 0.9F}, 0.08F);
}

// Pairs of slightly different pitch beat against each other, which makes the beam throb.
void void_lance(Track& track) {
  for (const float hertz : {d2, d3, a3, d4, a4}) {
    const float gain = hertz < d4 ? 1.0F : 0.5F;
    const Envelope envelope{.attack = 0.012F, .decay = 0.8F};
    track.add(Tone{.hertz = hertz, .bend = 2.5F, .glide = 0.035F}, envelope, gain);
    track.add(Tone{.hertz = hertz + 9, .bend = 2, .glide = 0.05F}, envelope, gain / 2);
  }
  track.add(Noise{2200, 400, 3}, {.attack = 0.015F, .decay = 0.7F}, 1.1F);
}

void unlock(Track& track) {
  phrase(track, choir, {d3, a3, f4}, 0.1F, {.at = 0.2F, .seconds = 1.8F, .gain = 0.45F});
  phrase(track, chime, {d5, f5, a5, c6, d6}, 0.11F, {.at = 0.45F, .seconds = 1.2F, .gain = 0.6F});
}

void ember_impact(Track& track) {
  drum(track, {.hertz = d3, .seconds = 0.14F});
  track.add(Noise{1300, 450, 1.3F}, {.decay = 0.16F}, 0.9F);
  phrase(track, spark, {4200, 3100, 5200}, 0.03F, {.seconds = 0.03F, .gain = 0.25F});
}

void arcane_impact(Track& track) {
  drum(track, {.hertz = a3, .seconds = 0.14F});
  track.add(Noise{900, 2200, 3}, {.decay = 0.2F}, 0.6F);
  spark(track, {.hertz = 4700, .seconds = 0.18F, .gain = 0.2F});
}

void fizzle(Track& track) {
  track.add(Noise{500, 250}, {.attack = 0.008F, .decay = 0.15F}, 1);
  track.add(Noise{1800, 1200}, {.attack = 0.03F, .decay = 0.25F}, 0.25F);
}

void strike_ward(Track& track) {
  phrase(track, chime, {a3, d4, a4}, 0, {.seconds = 0.55F});
  track.add(Tone{.hertz = d5, .bend = 1.3F}, {.decay = 0.25F}, 0.6F);
  track.add(Noise{1600, 1100, 5}, {.decay = 0.3F}, 0.4F);
}

void strike_stone(Track& track) {
  drum(track, {.hertz = f2, .seconds = 0.25F});
  track.add(Noise{700, 250}, {.attack = 0.002F, .decay = 0.25F}, 1.2F);
  phrase(track, pebble, {1400, 950, 1700, 1150}, 0.063F, {.seconds = 0.05F, .gain = 0.35F});
}

// The semitone is the only discord among the cues, so that it stands out in a fight.
void strike_wizard(Track& track) {
  drum(track, {.hertz = d2, .seconds = 0.3F, .gain = 1.2F});
  track.add(Noise{1500, 400}, {.decay = 0.14F}, 0.9F);
  phrase(track, mallet, {f4, e4}, 0.02F, {.seconds = 0.4F, .gain = 0.9F});
}

void strike_missed(Track& track) {
  track.add(Noise{1300, 450, 2}, {.attack = 0.06F, .decay = 0.2F}, 1);
}

void banish(Track& track) {
  track.add(Noise{400, 1700, 2}, {.attack = 0.05F, .decay = 0.45F}, 0.45F);
  bubble(track, {.hertz = d4, .seconds = 0.25F, .gain = 0.7F});
  chime(track, {.hertz = d5, .at = 0.04F, .seconds = 0.8F});
  phrase(track, spark, {3500, 4700, 4100, 5600}, 0.06F,
         {.at = 0.06F, .seconds = 0.12F, .gain = 0.1F});
}

void dusk(Track& track) {
  phrase(track, bell, {d3, d4}, 0, {.seconds = 3});
  drum(track, {.hertz = d2, .seconds = 0.8F, .gain = 0.8F});
  horn(track, {.hertz = a3, .at = 0.6F, .seconds = 1, .gain = 0.4F});
  phrase(track, horn, {d3, d4}, 0.05F, {.at = 1.2F, .seconds = 1.8F, .gain = 0.45F});
}

void quiet_night(Track& track) {
  phrase(track, choir, {d3, a3, f4}, 0.1F, {.seconds = 2.6F, .gain = 0.35F});
  phrase(track, chime, {a5, e5, f5, d5}, 0.32F, {.seconds = 1.7F, .gain = 0.6F});
}

// F major: the bright side of the same key.
void dawn(Track& track) {
  phrase(track, choir, {f3, c4, a4}, 0.15F, {.seconds = 2.8F, .gain = 0.5F});
  phrase(track, chime, {f4, a4, c5, g5, a5}, 0.19F, {.at = 0.25F, .seconds = 1.8F, .gain = 0.6F});
}

// A last toll, and the stones come down.
void tower_falls(Track& track) {
  bell(track, {.hertz = d3, .seconds = 3.5F, .gain = 0.8F});
  track.add(Noise{900, 110, 1.2F}, {.attack = 0.05F, .decay = 2.6F, .fade = Fade::swell}, 0.7F);
  phrase(track, drum, {a2, f2, g2, d2}, 0.29F, {.at = 0.2F, .seconds = 0.5F, .gain = 0.9F});
  phrase(track, pebble, {1500, 900, 2300, 1200, 700, 1900, 1000}, 0.17F,
         {.at = 0.1F, .seconds = 0.12F, .gain = 0.7F});
  phrase(track, horn, {d3, a3, f4}, 0.1F, {.at = 1.4F, .seconds = 2.6F, .gain = 0.25F});
}

// Two heartbeats, the second fainter, and a lament.
void wizard_falls(Track& track) {
  phrase(track, drum, {a2, f2}, 0.2F, {.seconds = 0.3F, .gain = 1.3F});
  phrase(track, drum, {g2, d2}, 0.26F, {.at = 0.85F, .seconds = 0.35F, .gain = 0.8F});
  phrase(track, chime, {a4, f4, e4, d4}, 0.5F, {.at = 0.4F, .seconds = 2, .gain = 0.7F});
  phrase(track, choir, {d3, a3, f4}, 0.1F, {.at = 1.3F, .seconds = 2.8F, .gain = 0.3F});
}

// The singing bowl of `anchor` slides out of tune, among whispers.
void mind_breaks(Track& track) {
  Envelope envelope{.attack = 0.5F, .decay = 2.6F, .fade = Fade::swell};
  for (const float hertz : {f3, c4, a4, b_flat3 * 2, e5}) {
    track.add(Tone{.hertz = hertz * 0.7F, .bend = 1 / 0.7F, .glide = 2 - envelope.at}, envelope,
              0.4F);
    envelope.at += 0.2F;
  }
  phrase(track, chime, {a5, b_flat3 * 4, e5}, 0.07F, {.seconds = 1.4F, .gain = 0.6F});
  track.add(Noise{3000, 900, 4}, {.at = 0.3F, .attack = 0.7F, .decay = 0.5F, .fade = Fade::swell},
            0.15F);
  track.add(Noise{800, 2600, 4}, {.at = 1.4F, .attack = 0.8F, .decay = 0.7F, .fade = Fade::swell},
            0.1F);
}

}  // namespace cataclysm::audio::score
