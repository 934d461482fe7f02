#include "audio/raider_calls.hpp"

#include "audio/instruments.hpp"

namespace cataclysm::audio::score {

using namespace note;

// Three voices of a mob, none quite with the others.
void villager_call(Track& track) {
  utter(track, {d3, 1.25F, 0.25F}, eh, {0, 0.07F, 0.35F, Fade::swell});
  utter(track, {a2, 1.3F, 0.3F}, ah, {0.09F, 0.08F, 0.45F, Fade::swell});
  utter(track, {f3, 1.2F, 0.2F}, oh, {0.2F, 0.06F, 0.3F, Fade::swell});
}

// A signal of two whistles.
void rogue_call(Track& track) {
  track.add(Tone{2 * a5, 0.75F, 0.04F}, {0, 0.04F, 0.1F, Fade::swell}, 0.7F);
  track.add(Tone{d6, 1.4F, 0.07F}, {0.17F, 0.04F, 0.24F, Fade::swell}, 1);
  track.add(Noise{2400, 1400, 3}, {0, 0.15F, 0.3F, Fade::swell}, 0.15F);
}

// Throats a little apart in pitch make a growl.
void demon_call(Track& track) {
  utter(track, {d2, 1.35F, 0.4F}, oh, {0, 0.16F, 0.8F, Fade::swell});
  utter(track, {e2, 1.15F, 0.3F}, ah, {0.03F, 0.14F, 0.55F, Fade::swell});
  drum(track, {.hertz = d2, .seconds = 0.5F, .gain = 2});
}

void voidling_call(Track& track) {
  wail(track, {a4, 2, 0.18F}, {0, 0.2F, 0.5F, Fade::swell}, 1);
  wail(track, {e5, 2.1F, 0.22F}, {0.08F, 0.2F, 0.4F, Fade::swell}, 0.4F);
  track.add(Noise{3200, 900, 6}, {0, 0.25F, 0.4F, Fade::swell}, 0.3F);
}

// A fuse is struck, and he chuckles.
void sapper_call(Track& track) {
  track.add(Noise{1800, 3400, 2}, {.attack = 0.02F, .decay = 0.7F}, 0.5F);
  phrase(track, spark, {3100, 4200, 2700, 3800, 3300}, 0.11F, {.seconds = 0.03F, .gain = 0.6F});
  utter(track, {a3, 1.2F, 0.05F}, eh, {0.16F, 0.02F, 0.1F, Fade::swell});
  utter(track, {g3, 1.2F, 0.05F}, eh, {0.31F, 0.02F, 0.1F, Fade::swell});
  utter(track, {f3, 1.2F, 0.05F}, eh, {0.46F, 0.02F, 0.15F, Fade::swell});
}

// A chant a tritone apart, over a rattle of bones.
void hexer_call(Track& track) {
  utter(track, {e4, 0.94F, 0.2F}, oh, {0, 0.15F, 0.3F, Fade::swell});
  utter(track, {b_flat3, 1.12F, 0.15F}, oh, {0.3F, 0.12F, 0.5F, Fade::swell});
  phrase(track, pebble, {2100, 1700, 2400, 1800, 2200, 1600}, 0.055F,
         {.seconds = 0.04F, .gain = 0.9F});
}

// Three steps in armour, and a bellow inside a helmet.
void reeve_call(Track& track) {
  phrase(track, drum, {d2, d2, d2}, 0.5F, {.seconds = 0.45F, .gain = 2.5F});
  phrase(track, iron, {a3, g3, d3}, 0.5F, {.seconds = 0.8F, .gain = 1.6F});
  utter(track, {d2, 1.25F, 0.5F}, oh, {1.1F, 0.25F, 1.1F, Fade::swell});
}

// A furnace opens, and she keens.
void matron_call(Track& track) {
  track.add(Noise{250, 1100, 1.2F}, {0, 0.6F, 1.5F, Fade::swell}, 0.8F);
  utter(track, {a3, 0.7F, 0.2F}, ah, {0.3F, 0.3F, 0.7F, Fade::swell});
  utter(track, {f3, 1.26F, 0.3F}, ah, {0.95F, 0.25F, 1, Fade::swell});
  phrase(track, spark, {3200, 2400, 4100, 2900, 3600, 2200, 4400, 2700}, 0.21F,
         {.at = 0.3F, .seconds = 0.04F, .gain = 0.8F});
}

// Wet fingers on the rims of glasses.
void eye_call(Track& track) {
  wail(track, {d4, 0.5F, 0.35F}, {0, 0.8F, 1.5F, Fade::swell}, 1);
  wail(track, {e5, 0.8F, 0.5F}, {0.4F, 0.7F, 1.1F, Fade::swell}, 0.45F);
  wail(track, {b_flat4, 1.5F, 0.5F}, {0.7F, 0.6F, 1.1F, Fade::swell}, 0.5F);
  track.add(Noise{600, 2600, 7}, {0, 1.2F, 0.8F, Fade::swell}, 0.3F);
}

// The air is drawn in, and a court speaks with one voice.
void sovereign_call(Track& track) {
  track.add(Noise{2600, 300, 3}, {0, 0.7F, 0.1F, Fade::swell}, 0.8F);
  bell(track, {.hertz = d3, .at = 0.75F, .seconds = 2.2F, .gain = 1.6F});
  utter(track, {d2, 1.06F, 0.5F}, oh, {0.75F, 0.3F, 1.6F, Fade::swell});
  utter(track, {b_flat2, 0.94F, 0.5F}, ah, {0.9F, 0.4F, 1.3F, Fade::swell});
}

void villager_windup(Track& track) {
  utter(track, {g3, 0.7F, 0.1F}, ah, {.attack = 0.14F, .decay = 0.3F});
}

// A blade leaves its sheath.
void rogue_windup(Track& track) {
  track.add(Noise{1500, 3800, 4}, {0, 0.15F, 0.06F, Fade::swell}, 1);
  track.add(Tone{2 * a5}, {.at = 0.14F, .decay = 0.25F}, 0.7F);
  track.add(Tone{2.76F * a5}, {.at = 0.14F, .decay = 0.18F}, 0.4F);
}

void demon_windup(Track& track) {
  utter(track, {g2, 0.65F, 0.15F}, ah, {0, 0.2F, 0.16F, Fade::swell});
  utter(track, {a2, 0.65F, 0.15F}, oh, {0, 0.2F, 0.14F, Fade::swell});
}

void voidling_windup(Track& track) {
  wail(track, {d6, 0.35F, 0.16F}, {.attack = 0.22F, .decay = 0.25F}, 1);
  track.add(Noise{700, 2800, 5}, {0, 0.24F, 0.08F, Fade::swell}, 0.5F);
}

}  // namespace cataclysm::audio::score
