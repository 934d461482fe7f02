#include "audio/climb_scores.hpp"

#include "audio/instruments.hpp"

namespace cataclysm::audio::score {
namespace {

using namespace note;

/// A boot on gritty stone: the heel, and then the sole. The pitch is only a colour.
void boot(Track& track, const Note& note) {
  drum(track, {note.hertz, note.at, note.seconds, 0.6F * note.gain});
  pebble(track, {5 * note.hertz, note.at, note.seconds, note.gain});
  pebble(track, {12 * note.hertz, note.at + 0.035F, note.seconds, 0.25F * note.gain});
}

}  // namespace

void footstep(Track& track) {
  boot(track, {.hertz = d3, .seconds = 0.06F});
}

// Wooden rungs, each higher than the last.
void ladder(Track& track) {
  phrase(track, mallet, {a3, c4, d4, f4}, 0.11F, {.seconds = 0.11F});
  phrase(track, pebble, {800, 950, 850, 1050}, 0.11F, {.seconds = 0.035F, .gain = 0.7F});
}

// The hinge, the slam, and then the bolt from the other side.
void trapdoor(Track& track) {
  rattle(track, iron, {.strokes = 14, .gap = 0.024F, .scatter = 0.04F, .slowing = 0.94F},
         {.hertz = g4, .seconds = 0.025F, .gain = 0.12F});
  drum(track, {.hertz = d2, .at = 0.26F, .seconds = 0.5F});
  mallet(track, {.hertz = f3, .at = 0.26F, .seconds = 0.2F, .gain = 0.6F});
  pebble(track, {.hertz = 600, .at = 0.26F, .seconds = 0.16F, .gain = 1.1F});
  track.add(Noise{1500, 2300, 6}, {0.72F, 0.12F, 0.04F, Fade::swell}, 0.14F);
  iron(track, {.hertz = d5, .at = 0.87F, .seconds = 0.14F, .gain = 0.35F});
}

void punch(Track& track) {
  drum(track, {.hertz = c3, .seconds = 0.16F});
  track.add(Noise{1500, 450}, {.attack = 0.002F, .decay = 0.1F}, 1.3F);
}

// It lasts until the spell lands or fails.
void spell_gathers(Track& track) {
  track.add(Noise{350, 1500, 2.5F}, {.attack = 0.2F, .decay = 0.5F}, 1);
  track.add(Tone{a4, 0.5F, 0.1F}, {0, 0.18F, 0.12F, Fade::swell}, 0.5F);
}

void fireball(Track& track) {
  blast(track, {.hertz = a2, .seconds = 0.4F});
  track.add(Noise{1600, 500}, {.attack = 0.03F, .decay = 0.6F}, 0.6F);
  rattle(track, spark, {.strokes = 8, .gap = 0.045F, .fading = 0.85F, .slowing = 1.1F},
         {.hertz = 3200, .at = 0.06F, .seconds = 0.025F, .gain = 0.6F});
}

// A wet match.
void spell_fails(Track& track) {
  track.add(Noise{2600, 900, 2}, {.attack = 0.01F, .decay = 0.3F}, 0.6F);
  track.add(Tone{a3, 2, 0.09F}, {.attack = 0.01F, .decay = 0.4F}, 0.6F);
  bubble(track, {.hertz = f4, .at = 0.27F, .seconds = 0.06F, .gain = 0.5F});
}

// It is laid over the blow.
void lucky_blow(Track& track) {
  drum(track, {.hertz = d2, .seconds = 0.4F});
  pebble(track, {.hertz = 2200, .seconds = 0.04F});
  phrase(track, chime, {d5, a5, d6}, 0.025F, {.seconds = 0.5F, .gain = 0.5F});
}

void climber_struck(Track& track) {
  drum(track, {.hertz = g2, .seconds = 0.22F, .gain = 2});
  track.add(Noise{900, 300}, {.attack = 0.002F, .decay = 0.14F}, 2.2F);
  utter(track, {d3, 1.35F, 0.06F}, oh, {0.04F, 0.02F, 0.15F, Fade::swell});
}

void climber_cursed(Track& track) {
  drum(track, {.hertz = g2, .seconds = 0.25F, .gain = 1.6F});
  track.add(Noise{2600, 450, 5}, {.attack = 0.005F, .decay = 0.45F}, 1.3F);
  wail(track, {b_flat3, 2.5F, 0.05F}, {.decay = 0.5F}, 1);
  utter(track, {e3, 1.35F, 0.06F}, ah, {0.07F, 0.02F, 0.15F, Fade::swell});
}

void escape(Track& track) {
  track.add(Noise{500, 1600, 1.5F}, {.attack = 0.08F, .decay = 0.4F}, 0.5F);
  rattle(track, boot, {.strokes = 6, .gap = 0.1F, .scatter = 0.2F, .fading = 0.75F},
         {.hertz = f3, .seconds = 0.06F});
}

// Two steps, a skid, and no further.
void stumble(Track& track) {
  phrase(track, boot, {f3, g3}, 0.09F, {.seconds = 0.06F});
  track.add(Noise{1900, 800, 3}, {0.14F, 0.04F, 0.15F, Fade::swell}, 0.4F);
  phrase(track, mallet, {b_flat3, e3}, 0.11F, {.at = 0.28F, .seconds = 0.22F});
}

void glass(Track& track) {
  phrase(track, chime, {d6, a5}, 0.05F, {.seconds = 0.25F});
  phrase(track, bubble, {f4, a4}, 0.08F, {.at = 0.1F, .seconds = 0.1F, .gain = 0.7F});
}

void paper(Track& track) {
  rattle(track, flick, {.strokes = 4, .gap = 0.055F, .fading = 0.8F},
         {.hertz = 1700, .seconds = 0.06F});
  mallet(track, {.hertz = a4, .at = 0.2F, .seconds = 0.2F, .gain = 0.7F});
}

void dust(Track& track) {
  phrase(track, chime, {a5, d6, 2 * e5, 2 * a5}, 0.045F, {.seconds = 0.4F});
  rattle(track, spark, {.strokes = 8, .gap = 0.04F, .fading = 0.85F},
         {.hertz = 4200, .seconds = 0.04F, .gain = 0.5F});
}

void leaf(Track& track) {
  flick(track, {.hertz = 2400, .seconds = 0.05F, .gain = 0.5F});
  phrase(track, harp, {c5, f5, a5, c6}, 0.06F, {.at = 0.03F, .seconds = 0.35F});
}

// A hollow knock, and a sour note under it.
void bone(Track& track) {
  phrase(track, mallet, {f4, e4}, 0.08F, {.seconds = 0.09F, .gain = 1.4F});
  phrase(track, pebble, {1300, 1100}, 0.08F, {.seconds = 0.03F});
  phrase(track, choir, {b_flat3, e4}, 0, {.at = 0.1F, .seconds = 0.7F, .gain = 0.3F});
}

void feather(Track& track) {
  track.add(Noise{900, 2800, 2}, {0, 0.12F, 0.22F, Fade::swell}, 0.7F);
  track.add(Tone{d6, 0.6F, 0.07F}, {0.04F, 0.08F, 0.25F, Fade::swell}, 0.5F);
}

void gold(Track& track) {
  drum(track, {.hertz = a2, .seconds = 0.18F});
  phrase(track, iron, {a4, d5}, 0.07F, {.seconds = 0.4F, .gain = 0.6F});
}

// A flap, and its buckle.
void leather(Track& track) {
  phrase(track, flick, {450, 650}, 0.09F, {.seconds = 0.1F});
  phrase(track, iron, {a5, c6}, 0.04F, {.at = 0.22F, .seconds = 0.08F, .gain = 0.4F});
}

void set_down(Track& track) {
  boot(track, {.hertz = a2, .at = 0.1F, .seconds = 0.11F});
}

// Three chews and a hard swallow, and then it takes hold.
void scroll_eaten(Track& track) {
  for (const float at : {0.0F, 0.15F, 0.3F}) {
    rattle(track, pebble, {.strokes = 5, .gap = 0.014F, .scatter = 0.8F, .fading = 0.8F},
           {.hertz = 1400, .at = at, .seconds = 0.03F});
  }
  bubble(track, {.hertz = a3, .at = 0.47F, .seconds = 0.14F, .gain = 1.2F});
  phrase(track, horn, {d3, a3}, 0, {.at = 0.55F, .seconds = 0.55F, .gain = 0.25F});
}

// Two sniffs, and a ringing in the ears.
void dust_sniffed(Track& track) {
  track.add(Noise{1400, 2600, 3}, {0, 0.07F, 0.03F, Fade::swell}, 0.6F);
  track.add(Noise{1400, 3400, 3}, {0.15F, 0.16F, 0.04F, Fade::swell}, 0.8F);
  phrase(track, chime, {d5, a5, d6, 2 * e5}, 0.03F, {.at = 0.35F, .seconds = 0.8F, .gain = 0.5F});
}

void climber_grows(Track& track) {
  phrase(track, harp, {d4, f4, a4, d5, e5, a5}, 0.07F, {.seconds = 0.8F});
  phrase(track, choir, {d3, a3}, 0, {.at = 0.1F, .seconds = 1.2F, .gain = 0.5F});
}

void body_trained(Track& track) {
  phrase(track, drum, {a2, d3}, 0.14F, {.seconds = 0.25F});
  phrase(track, pebble, {900, 1200}, 0.14F, {.seconds = 0.04F, .gain = 0.7F});
  phrase(track, horn, {d3, a3}, 0, {.at = 0.12F, .seconds = 0.6F, .gain = 0.35F});
}

void mind_trained(Track& track) {
  track.add(Noise{600, 2400, 6}, {0, 0.18F, 0.3F, Fade::swell}, 0.3F);
  phrase(track, chime, {a4, e5, a5}, 0.08F, {.at = 0.06F, .seconds = 0.9F});
}

// Knees, then the rest, and the lantern rolls away.
void climber_falls(Track& track) {
  boot(track, {.hertz = a2, .seconds = 0.14F, .gain = 0.7F});
  boot(track, {.hertz = d2, .at = 0.2F, .seconds = 0.4F, .gain = 1.4F});
  rattle(track, iron,
         {.strokes = 7, .gap = 0.17F, .scatter = 0.05F, .fading = 0.75F, .slowing = 0.72F},
         {.hertz = g5, .at = 0.32F, .seconds = 0.16F, .gain = 0.35F});
}

// The tune of growing, on its way back down.
void last_floor(Track& track) {
  phrase(track, harp, {a4, f4, e4, d4}, 0.28F, {.seconds = 1.1F, .gain = 0.7F});
  bell(track, {.hertz = d3, .at = 0.84F, .seconds = 2});
}

}  // namespace cataclysm::audio::score
