#include "audio/card_scores.hpp"

#include "audio/instruments.hpp"

namespace cataclysm::audio::score {

using namespace note;

void card_drawn(Track& track) {
  flick(track, {.hertz = 1700, .seconds = 0.08F});
  pebble(track, {.hertz = 900, .at = 0.06F, .seconds = 0.025F, .gain = 0.6F});
}

// A riffle, and the pile is knocked square.
void shuffle(Track& track) {
  phrase(track, flick, {1300, 1700, 1400, 1900, 1500, 2000, 1700, 2200, 1800}, 0.032F,
         {.seconds = 0.024F});
  phrase(track, pebble, {600, 520}, 0.08F, {.at = 0.36F, .seconds = 0.05F, .gain = 1.3F});
}

// Stone grinds upward and locks.
void sentry_played(Track& track) {
  flick(track, {.hertz = 1500, .seconds = 0.06F, .gain = 0.4F});
  track.add(Noise{220, 600, 2}, {0, 0.14F, 0.08F, Fade::swell}, 0.5F);
  drum(track, {.hertz = d3, .at = 0.17F, .seconds = 0.3F});
  pebble(track, {.hertz = 900, .at = 0.17F, .seconds = 0.08F, .gain = 0.8F});
  phrase(track, harp, {d4, a4}, 0.07F, {.at = 0.2F, .seconds = 0.6F, .gain = 0.4F});
}

// A note bends into another.
void mutation_played(Track& track) {
  flick(track, {.hertz = 1500, .seconds = 0.06F, .gain = 0.6F});
  track.add(Tone{.hertz = a4, .bend = 0.6F, .glide = 0.07F}, {0.03F, 0.1F, 0.3F, Fade::swell},
            0.6F);
  phrase(track, chime, {e5, f5}, 0.08F, {.at = 0.15F, .seconds = 0.55F, .gain = 0.7F});
  phrase(track, spark, {2800, 3700, 4600}, 0.05F, {.at = 0.12F, .seconds = 0.08F, .gain = 0.2F});
}

void aura_played(Track& track) {
  flick(track, {.hertz = 1500, .seconds = 0.06F, .gain = 0.7F});
  phrase(track, choir, {d3, a3, e4, a4}, 0.07F, {.seconds = 1.2F, .gain = 0.55F});
  track.add(Noise{400, 2400, 4}, {0, 0.45F, 0.6F, Fade::swell}, 0.15F);
  chime(track, {.hertz = d6, .at = 0.4F, .seconds = 0.9F, .gain = 0.3F});
}

void plinth_fades(Track& track) {
  phrase(track, chime, {a5, e5, d5, a4}, 0.11F, {.seconds = 0.6F, .gain = 0.6F});
  track.add(Noise{1800, 300, 2}, {0, 0.2F, 0.7F, Fade::swell}, 0.3F);
}

// Three cards turn over, on a chord that asks a question.
void offer(Track& track) {
  phrase(track, flick, {1400, 1600, 1800}, 0.09F, {.seconds = 0.05F, .gain = 0.5F});
  phrase(track, harp, {g4, c5, d5}, 0.09F, {.at = 0.02F, .seconds = 0.5F});
}

void boon(Track& track) {
  phrase(track, harp, {f4, c5}, 0.06F, {.seconds = 0.4F});
  chime(track, {.hertz = f5, .at = 0.12F, .seconds = 0.8F});
}

void card_gained(Track& track) {
  flick(track, {.hertz = 1400, .seconds = 0.12F, .gain = 0.8F});
  phrase(track, harp, {a3, d4, a4}, 0.05F, {.at = 0.08F, .seconds = 0.6F, .gain = 0.8F});
}

void relic(Track& track) {
  bell(track, {.hertz = f4, .seconds = 1.8F, .gain = 0.7F});
  phrase(track, choir, {f3, c4, g4}, 0.08F, {.seconds = 1.7F, .gain = 0.4F});
  phrase(track, chime, {c5, f5, g5, c6}, 0.12F, {.at = 0.25F, .seconds = 1.1F, .gain = 0.45F});
}

void decline(Track& track) {
  track.add(Noise{1700, 600, 1.5F}, {.attack = 0.04F, .decay = 0.2F}, 0.8F);
  mallet(track, {.hertz = a3, .at = 0.08F, .seconds = 0.2F});
}

// The bell on the door, and the pedlar's lute.
void shop(Track& track) {
  phrase(track, chime, {d6, c6, d6}, 0.07F, {.seconds = 0.5F, .gain = 0.45F});
  phrase(track, harp, {f3, c4, f4, a4, g4}, 0.13F, {.at = 0.3F, .seconds = 0.9F});
}

// Shards are counted out.
void purchase(Track& track) {
  phrase(track, chime, {2 * a5, d6, 2 * f5, 2 * g5}, 0.043F, {.seconds = 0.11F});
  phrase(track, pebble, {2400, 1900, 2700}, 0.05F, {.seconds = 0.02F, .gain = 0.7F});
}

// A clasp shuts.
void equip(Track& track) {
  phrase(track, pebble, {1300, 1900}, 0.06F, {.seconds = 0.025F});
  iron(track, {.hertz = d5, .at = 0.06F, .seconds = 0.25F, .gain = 0.5F});
  chime(track, {.hertz = a4, .at = 0.08F, .seconds = 0.7F, .gain = 0.7F});
}

// Two blows on an anvil.
void upgrade(Track& track) {
  phrase(track, iron, {a4, d5}, 0.15F, {.seconds = 0.45F});
  phrase(track, drum, {d3, d3}, 0.15F, {.seconds = 0.1F, .gain = 0.7F});
  chime(track, {.hertz = a5, .at = 0.3F, .seconds = 0.7F, .gain = 0.5F});
}

void class_chosen(Track& track) {
  iron(track, {.hertz = d4, .seconds = 0.5F});
  horn(track, {.hertz = a3, .at = 0.05F, .seconds = 0.35F, .gain = 0.5F});
  phrase(track, horn, {d4, a4}, 0.02F, {.at = 0.28F, .seconds = 0.9F, .gain = 0.4F});
}

// It burns.
void card_removed(Track& track) {
  track.add(Noise{400, 1600, 1.3F}, {0, 0.12F, 0.45F, Fade::swell}, 0.7F);
  phrase(track, spark, {3100, 2200, 3900, 2600, 3400}, 0.083F,
         {.at = 0.08F, .seconds = 0.025F, .gain = 0.7F});
  phrase(track, mallet, {a4, d4}, 0.14F, {.at = 0.1F, .seconds = 0.4F, .gain = 0.6F});
}

}  // namespace cataclysm::audio::score
