#include "audio/night_scores.hpp"

#include "audio/instruments.hpp"

namespace cataclysm::audio::score {

using namespace note;

// A gate swings open on a new view.
void new_map(Track& track) {
  track.add(Noise{200, 1300, 2}, {0, 0.8F, 1.2F, Fade::swell}, 0.25F);
  phrase(track, choir, {d3, a3, e4}, 0.2F, {.seconds = 2.4F, .gain = 0.45F});
  phrase(track, harp, {d4, f4, a4, c5, e5}, 0.16F, {.at = 0.4F, .seconds = 1.4F, .gain = 0.6F});
}

void wave(Track& track) {
  phrase(track, drum, {a2, d2}, 0.18F, {.seconds = 0.45F});
  horn(track, {.hertz = a3, .at = 0.1F, .seconds = 0.4F, .gain = 0.5F});
  horn(track, {.hertz = d4, .at = 0.38F, .seconds = 1, .gain = 0.55F});
}

// The call of `wave`, with a note more.
void last_wave(Track& track) {
  wave(track);
  phrase(track, drum, {a2, a2, d2}, 0.12F, {.at = 0.66F, .seconds = 0.4F, .gain = 0.8F});
  phrase(track, horn, {f4, d3}, 0, {.at = 0.88F, .seconds = 1.3F, .gain = 0.45F});
}

// The call of `wave` turned round, and a breath out.
void lull(Track& track) {
  phrase(track, harp, {d5, a4, f4}, 0.17F, {.seconds = 1.1F});
  phrase(track, choir, {b_flat2, f3, d4}, 0.06F, {.at = 0.15F, .seconds = 1.6F, .gain = 0.3F});
  track.add(Noise{900, 300}, {0, 0.25F, 0.9F, Fade::swell}, 0.12F);
}

// It sounds together with `dawn`, so it has the same chord, and adds the blaze.
void sunrise(Track& track) {
  track.add(Noise{400, 3400, 3}, {0, 0.7F, 1.2F, Fade::swell}, 0.3F);
  phrase(track, horn, {c4, f4, c5}, 0.22F, {.seconds = 1.7F, .gain = 0.5F});
}

void flee(Track& track) {
  track.add(Noise{1900, 500, 4}, {0, 0.1F, 0.5F, Fade::swell}, 1);
  track.add(Tone{.hertz = f4, .bend = 2, .glide = 0.2F}, {0, 0.1F, 0.4F, Fade::swell}, 0.4F);
}

// It whistles upward: stay down.
void hex_high(Track& track) {
  for (const float hertz : {e5 * 2, b_flat4 * 2}) {
    track.add(Tone{.hertz = hertz, .bend = 0.6F, .glide = 0.07F}, {0, 0.06F, 0.25F, Fade::swell},
              0.6F);
  }
  track.add(Noise{1500, 3200, 5}, {.attack = 0.05F, .decay = 0.35F}, 0.5F);
}

// It growls downward: jump.
void hex_low(Track& track) {
  for (const float hertz : {e3, b_flat3, e4}) {
    track.add(Tone{.hertz = hertz, .bend = 1.7F, .glide = 0.07F}, {0, 0.03F, 0.3F, Fade::swell},
              0.6F);
  }
  track.add(Noise{800, 300, 4}, {.attack = 0.03F, .decay = 0.4F}, 0.8F);
}

// The rift swallows all, and the horns sink to the foot of the scale.
void crushing_loss(Track& track) {
  blast(track, {.hertz = d2, .seconds = 1.4F, .gain = 1.2F});
  phrase(track, bell, {d3, d3}, 2.2F, {.seconds = 2.4F, .gain = 0.6F});
  phrase(track, horn, {a4, g4, f4, e4}, 0.45F, {.at = 0.4F, .seconds = 0.8F, .gain = 0.3F});
  phrase(track, choir, {b_flat2, g3}, 0.1F, {.at = 0.4F, .seconds = 2, .gain = 0.35F});
  phrase(track, horn, {d4, a3, f3}, 0.05F, {.at = 2.2F, .seconds = 2.3F, .gain = 0.27F});
}

// A tired tune that finds its way from the minor to the major.
void narrow_win(Track& track) {
  phrase(track, choir, {d3, a3, f4}, 0.08F, {.seconds = 1.7F, .gain = 0.3F});
  phrase(track, choir, {b_flat2, f3, d4}, 0.08F, {.at = 1.1F, .seconds = 1.7F, .gain = 0.3F});
  phrase(track, choir, {f3, c4, a4}, 0.08F, {.at = 2.2F, .seconds = 2.2F, .gain = 0.35F});
  phrase(track, harp, {d4, f4, a4, g4, b_flat4, d5}, 0.37F,
         {.at = 0.1F, .seconds = 1.2F, .gain = 0.6F});
  phrase(track, chime, {c5, f5}, 0.37F, {.at = 2.32F, .seconds = 1.8F, .gain = 0.6F});
}

// A fanfare, and a peal.
void dominant_win(Track& track) {
  phrase(track, drum, {c3, c3, f2}, 0.2F, {.seconds = 0.5F});
  phrase(track, horn, {c4, f4, a4}, 0.2F, {.seconds = 0.45F, .gain = 0.5F});
  phrase(track, horn, {b_flat3, f4, b_flat4}, 0, {.at = 0.7F, .seconds = 0.7F, .gain = 0.35F});
  phrase(track, horn, {c4, g4, c5}, 0, {.at = 1.2F, .seconds = 0.7F, .gain = 0.35F});
  phrase(track, horn, {f3, c4, a4, f5}, 0.02F, {.at = 1.7F, .seconds = 2.6F, .gain = 0.33F});
  drum(track, {.hertz = f2, .at = 1.75F, .seconds = 0.9F, .gain = 1.3F});
  phrase(track, chime, {f5, a5, c6, g5, a5, c6, 2 * f5}, 0.16F,
         {.at = 1.8F, .seconds = 1.5F, .gain = 0.4F});
}

}  // namespace cataclysm::audio::score
