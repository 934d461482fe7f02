#include "audio/monster_calls.hpp"

#include "audio/instruments.hpp"

namespace cataclysm::audio::score {
namespace {

using namespace note;

void squeak(Track& track, const Note& note) {
  track.add(Tone{.hertz = note.hertz, .bend = 1.5F, .glide = 0.02F},
            {.at = note.at, .attack = 0.008F, .decay = note.seconds}, note.gain);
}

/// Something wet, whose pitch is only a colour.
void squelch(Track& track, const Note& note) {
  track.add(Noise{3 * note.hertz, note.hertz, 5},
            {.at = note.at, .attack = 0.015F, .decay = note.seconds}, note.gain);
}

/// One hollow bone against another.
void clack(Track& track, const Note& note) {
  mallet(track, note);
  pebble(track, {2.7F * note.hertz, note.at, note.seconds / 3, note.gain});
}

}  // namespace

// Leather wings, and a voice at the top of hearing.
void bat_stirs(Track& track) {
  rattle(track, flick, {.strokes = 5, .gap = 0.085F, .scatter = 0.2F, .fading = 0.85F},
         {.hertz = 520, .seconds = 0.06F});
  squeak(track, {.hertz = 2900, .at = 0.2F, .seconds = 0.06F, .gain = 0.5F});
}

void bat_met(Track& track) {
  rattle(track, flick, {.strokes = 8, .gap = 0.06F, .scatter = 0.2F, .fading = 0.9F},
         {.hertz = 600, .seconds = 0.05F});
  phrase(track, squeak, {2500, 2800, 3100}, 0.09F, {.at = 0.03F, .seconds = 0.1F, .gain = 0.8F});
}

void bat_perishes(Track& track) {
  track.add(Tone{1500, 2.1F, 0.12F}, {.attack = 0.01F, .decay = 0.4F}, 0.7F);
  rattle(track, flick, {.strokes = 4, .gap = 0.06F, .fading = 0.7F, .slowing = 1.4F},
         {.hertz = 500, .seconds = 0.06F});
  drum(track, {.hertz = g3, .at = 0.38F, .seconds = 0.1F, .gain = 0.6F});
}

// A wet blink, and a stare that rings like glass.
void eye_stirs(Track& track) {
  squelch(track, {.hertz = 700, .seconds = 0.08F});
  wail(track, {a5, 0.6F, 0.08F}, {0.05F, 0.15F, 0.3F, Fade::swell}, 0.6F);
}

void eye_met(Track& track) {
  phrase(track, squelch, {600, 800}, 0.11F, {.seconds = 0.08F, .gain = 1.3F});
  wail(track, {e5, 0.7F, 0.1F}, {0.12F, 0.2F, 0.5F, Fade::swell}, 0.6F);
  wail(track, {f5, 0.7F, 0.14F}, {0.16F, 0.2F, 0.45F, Fade::swell}, 0.35F);
}

void eye_perishes(Track& track) {
  bubble(track, {.hertz = a4, .seconds = 0.1F, .gain = 1.6F});
  squelch(track, {.hertz = 400, .at = 0.03F, .seconds = 0.3F});
  wail(track, {d4, 3, 0.15F}, {.attack = 0.02F, .decay = 0.7F}, 0.4F);
  phrase(track, bubble, {g5, d5}, 0.17F, {.at = 0.36F, .seconds = 0.07F, .gain = 0.35F});
}

// Breath with no chest behind it.
void ghost_stirs(Track& track) {
  track.add(Noise{700, 420, 7}, {0, 0.45F, 0.7F, Fade::swell}, 1);
  track.add(Tone{f4, 1.12F, 0.5F}, {0.1F, 0.4F, 0.6F, Fade::swell}, 0.5F);
}

void ghost_met(Track& track) {
  track.add(Noise{450, 1500, 5}, {0, 0.25F, 0.5F, Fade::swell}, 0.8F);
  utter(track, {a3, 0.75F, 0.18F}, oh, {0.03F, 0.25F, 0.6F, Fade::swell});
  wail(track, {b_flat4, 0.8F, 0.25F}, {0.1F, 0.3F, 0.55F, Fade::swell}, 0.4F);
}

// The one death here that rises: it is let go.
void ghost_perishes(Track& track) {
  track.add(Noise{500, 3000, 5}, {0, 0.1F, 1, Fade::swell}, 0.7F);
  wail(track, {d6, 0.3F, 0.45F}, {0, 0.08F, 1, Fade::swell}, 0.6F);
  chime(track, {.hertz = a5, .at = 0.6F, .seconds = 0.7F, .gain = 0.3F});
}

// Too many feet, and a hiss.
void spider_stirs(Track& track) {
  for (const float at : {0.0F, 0.3F}) {
    rattle(track, pebble, {.strokes = 8, .gap = 0.028F, .fading = 0.93F},
           {.hertz = 2100, .at = at, .seconds = 0.026F});
  }
}

void spider_met(Track& track) {
  rattle(track, pebble, {.strokes = 16, .gap = 0.035F, .slowing = 0.95F},
         {.hertz = 1500, .seconds = 0.018F});
  track.add(Noise{1800, 3000, 3}, {0.15F, 0.12F, 0.35F, Fade::swell}, 0.35F);
  drum(track, {.hertz = d3, .seconds = 0.15F, .gain = 0.5F});
}

void spider_perishes(Track& track) {
  phrase(track, pebble, {900, 1500, 700}, 0.025F, {.seconds = 0.06F, .gain = 1.4F});
  squelch(track, {.hertz = 450, .at = 0.04F, .seconds = 0.2F, .gain = 0.7F});
  rattle(track, pebble, {.strokes = 8, .gap = 0.03F, .fading = 0.85F, .slowing = 1.35F},
         {.hertz = 2000, .at = 0.15F, .seconds = 0.024F, .gain = 0.9F});
}

// Thick bubbles, and a wobble.
void jelly_stirs(Track& track) {
  phrase(track, squelch, {280, 340}, 0.22F, {.seconds = 0.16F});
  phrase(track, bubble, {d4, f4}, 0.22F, {.at = 0.08F, .seconds = 0.12F, .gain = 0.8F});
}

void jelly_met(Track& track) {
  track.add(Noise{250, 1100, 6}, {0, 0.14F, 0.1F, Fade::swell}, 0.9F);
  wail(track, {a3, 0.55F, 0.08F}, {.at = 0.1F, .attack = 0.04F, .decay = 0.8F}, 1);
  phrase(track, bubble, {d4, a4, f4, c5}, 0.07F, {.at = 0.14F, .seconds = 0.1F, .gain = 0.8F});
}

void jelly_perishes(Track& track) {
  squelch(track, {.hertz = 330, .seconds = 0.35F, .gain = 1.2F});
  wail(track, {d3, 2.2F, 0.12F}, {.attack = 0.02F, .decay = 0.7F}, 0.7F);
  rattle(track, bubble, {.strokes = 6, .gap = 0.06F, .fading = 0.8F, .slowing = 1.25F},
         {.hertz = a4, .at = 0.12F, .seconds = 0.08F, .gain = 0.8F});
}

// One foot steps and the other drags.
void skeleton_stirs(Track& track) {
  rattle(track, clack, {.strokes = 3, .gap = 0.045F, .fading = 0.6F},
         {.hertz = d5, .seconds = 0.06F});
  track.add(Noise{900, 1300, 2}, {0.14F, 0.1F, 0.12F, Fade::swell}, 0.15F);
  rattle(track, clack, {.strokes = 2, .gap = 0.05F, .fading = 0.6F},
         {.hertz = a4, .at = 0.38F, .seconds = 0.06F});
}

// Its teeth chatter.
void skeleton_met(Track& track) {
  drum(track, {.hertz = a2, .seconds = 0.3F, .gain = 0.7F});
  rattle(track, clack, {.strokes = 9, .gap = 0.062F, .scatter = 0.12F, .fading = 0.93F},
         {.hertz = f5, .at = 0.04F, .seconds = 0.05F});
}

void skeleton_perishes(Track& track) {
  rattle(track, clack,
         {.strokes = 14, .gap = 0.028F, .scatter = 0.9F, .fading = 0.92F, .slowing = 1.08F},
         {.hertz = e5, .seconds = 0.08F});
  // The skull bounces to rest.
  rattle(track, clack,
         {.strokes = 6, .gap = 0.18F, .scatter = 0, .fading = 0.75F, .slowing = 0.65F},
         {.hertz = f4, .at = 0.45F, .seconds = 0.09F, .gain = 0.9F});
}

// Pages, and covers for jaws.
void book_stirs(Track& track) {
  rattle(track, flick, {.strokes = 9, .gap = 0.06F, .scatter = 0.3F, .slowing = 0.87F},
         {.hertz = 1900, .seconds = 0.03F, .gain = 0.7F});
  drum(track, {.hertz = g3, .at = 0.36F, .seconds = 0.08F});
}

void book_met(Track& track) {
  rattle(track, flick, {.strokes = 8, .gap = 0.028F, .scatter = 0.3F},
         {.hertz = 2100, .seconds = 0.025F, .gain = 0.6F});
  phrase(track, drum, {g3, a3}, 0.15F, {.at = 0.25F, .seconds = 0.1F});
  phrase(track, pebble, {950, 1100}, 0.15F, {.at = 0.25F, .seconds = 0.06F});
}

void book_perishes(Track& track) {
  rattle(track, pebble, {.strokes = 18, .gap = 0.011F, .scatter = 0.7F},
         {.hertz = 1900, .seconds = 0.02F, .gain = 0.7F});
  drum(track, {.hertz = d3, .at = 0.26F, .seconds = 0.16F});
  rattle(track, flick, {.strokes = 5, .gap = 0.08F, .fading = 0.75F, .slowing = 1.2F},
         {.hertz = 1700, .at = 0.32F, .seconds = 0.08F, .gain = 0.35F});
}

// A stalk like a plucked string, and a head full of seeds.
void sunflower_stirs(Track& track) {
  track.add(Tone{d4, 0.4F, 0.07F}, {.attack = 0.03F, .decay = 0.35F}, 1);
  track.add(Noise{900, 2600, 1.5F}, {0, 0.12F, 0.2F, Fade::swell}, 0.35F);
}

// The only major chord in the tower, and it is a little off.
void sunflower_met(Track& track) {
  phrase(track, harp, {f4, a4, c5, 1.03F * f5}, 0.07F, {.seconds = 0.6F});
  rattle(track, spark, {.strokes = 12, .gap = 0.035F, .fading = 0.9F},
         {.hertz = 3200, .at = 0.2F, .seconds = 0.03F, .gain = 0.7F});
}

void sunflower_perishes(Track& track) {
  phrase(track, pebble, {1400, 800}, 0.02F, {.seconds = 0.04F, .gain = 1.5F});
  phrase(track, harp, {c5, a4, 0.97F * f4}, 0.12F, {.at = 0.05F, .seconds = 0.45F, .gain = 0.6F});
  rattle(track, spark, {.strokes = 9, .gap = 0.03F, .fading = 0.85F, .slowing = 1.2F},
         {.hertz = 3000, .at = 0.3F, .seconds = 0.02F, .gain = 0.6F});
}

// A clock strikes somewhere, and something answers.
void lingering(Track& track) {
  bell(track, {.hertz = a3, .seconds = 1.8F});
  track.add(Noise{1400, 400, 6}, {0.1F, 0.7F, 0.9F, Fade::swell}, 0.45F);
  wail(track, {e4, 1.3F, 0.5F}, {0.4F, 0.5F, 0.8F, Fade::swell}, 0.35F);
}

// Flagstones crack, faster and faster.
void sprout_warning(Track& track) {
  track.add(Noise{130, 330, 2}, {0, 0.6F, 0.25F, Fade::swell}, 0.6F);
  rattle(track, pebble, {.strokes = 11, .gap = 0.14F, .fading = 1.07F, .slowing = 0.84F},
         {.hertz = 1000, .seconds = 0.04F, .gain = 0.8F});
}

}  // namespace cataclysm::audio::score
