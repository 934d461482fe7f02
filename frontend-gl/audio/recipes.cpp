#include "audio/recipes.hpp"

#include <algorithm>
#include <array>

#include "audio/instruments.hpp"
#include "audio/mastering.hpp"

namespace cataclysm::audio {
namespace {

using namespace note;

void click(Track& track) {
  mallet(track, {.hertz = a5, .seconds = 0.08F});
  pebble(track, {.hertz = 1800, .seconds = 0.015F, .gain = 0.3F});
}

void hover(Track& track) {
  mallet(track, {.hertz = d6, .seconds = 0.04F});
}

void refusal(Track& track) {
  phrase(track, mallet, {b_flat3, a3}, 0.09F, {.seconds = 0.2F});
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
  drum(track, {.hertz = g2, .seconds = 0.12F});
  track.add(Noise{800, 400}, {.decay = 0.14F}, 0.5F);
}

void choose_spell(Track& track) {
  phrase(track, chime, {a4, d5}, 0.045F, {.seconds = 0.22F});
}

void ember_bolt(Track& track) {
  track.add(Noise{1200, 350, 1.3F}, {.attack = 0.02F, .decay = 0.32F}, 0.8F);
  track.add(Tone{.hertz = d3, .bend = 3, .glide = 0.04F}, {.attack = 0.008F, .decay = 0.24F}, 1);
  phrase(track, pebble, {2300, 1700, 2000}, 0.037F, {.at = 0.04F, .seconds = 0.02F, .gain = 0.2F});
}

void moon_ward(Track& track) {
  drum(track, {.hertz = d2, .seconds = 0.7F, .gain = 1.4F});
  track.add(Noise{250, 1900, 2.5F}, {.attack = 0.12F, .decay = 0.9F}, 0.6F);
  phrase(track, chime, {d4, a4, d5, e5}, 0.035F, {.seconds = 1.2F, .gain = 0.45F});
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
}

void arcane_impact(Track& track) {
  drum(track, {.hertz = a3, .seconds = 0.14F});
  track.add(Noise{900, 2200, 3}, {.decay = 0.2F}, 0.6F);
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
  track.add(Noise{900, 300}, {.decay = 0.14F}, 0.9F);
  phrase(track, mallet, {f4, e4}, 0.02F, {.seconds = 0.4F, .gain = 0.6F});
}

void strike_missed(Track& track) {
  track.add(Noise{1300, 450, 2}, {.attack = 0.06F, .decay = 0.2F}, 1);
}

void banish(Track& track) {
  track.add(Noise{400, 1700, 2}, {.attack = 0.05F, .decay = 0.45F}, 0.45F);
  bubble(track, {.hertz = d4, .seconds = 0.25F, .gain = 0.7F});
  chime(track, {.hertz = d5, .at = 0.04F, .seconds = 0.8F});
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

void defeat(Track& track) {
  bell(track, {.hertz = d3, .seconds = 3.5F});
  track.add(Noise{400, 70, 1.5F}, {.attack = 0.05F, .decay = 3}, 0.7F);
  phrase(track, chime, {a4, f4, e4, d4}, 0.5F, {.at = 0.5F, .seconds = 2, .gain = 0.6F});
  phrase(track, choir, {d2, a2, f3}, 0.1F, {.at = 1.2F, .seconds = 3, .gain = 0.3F});
}

constexpr Room close{.seconds = 0.35F, .wet = 0.1F};
constexpr Room ruins{.seconds = 1.1F, .wet = 0.2F};
constexpr Room sky{.seconds = 2.4F, .wet = 0.3F};

struct Recipe {
  Cue cue{};
  void (*play)(Track&) = nullptr;
  Room room;
  /// Of the peak, from full scale. The more often a cue is heard, the quieter it is.
  float decibels = 0;
  Variation variation{};
};

constexpr auto recipes = std::to_array<Recipe>({
    {Cue::click, click, close, -14, Variation::slight},
    {Cue::hover, hover, close, -22, Variation::slight},
    {Cue::refusal, refusal, close, -14, Variation::slight},
    {Cue::brew, brew, ruins, -13, Variation::slight},
    {Cue::research, research, ruins, -13, Variation::slight},
    {Cue::rebuild, rebuild, ruins, -7, Variation::slight},
    {Cue::wards, wards, ruins, -13, Variation::slight},
    {Cue::anchor, anchor, ruins, -11, Variation::slight},
    {Cue::potion, potion, ruins, -13, Variation::slight},
    {Cue::jump, jump, close, -18, Variation::wide},
    {Cue::land, land, close, -14, Variation::wide},
    {Cue::choose_spell, choose_spell, close, -16, Variation::slight},
    {Cue::ember_bolt, ember_bolt, ruins, -11, Variation::wide},
    {Cue::moon_ward, moon_ward, sky, -6, Variation::slight},
    {Cue::void_lance, void_lance, ruins, -6, Variation::slight},
    {Cue::unlock, unlock, sky, -9, Variation::slight},
    {Cue::ember_impact, ember_impact, ruins, -9, Variation::wide},
    {Cue::arcane_impact, arcane_impact, ruins, -11, Variation::wide},
    {Cue::fizzle, fizzle, close, -18, Variation::wide},
    {Cue::strike_ward, strike_ward, ruins, -10, Variation::slight},
    {Cue::strike_stone, strike_stone, ruins, -7, Variation::wide},
    {Cue::strike_wizard, strike_wizard, close, -5, Variation::slight},
    {Cue::strike_missed, strike_missed, close, -17, Variation::wide},
    {Cue::banish, banish, ruins, -14, Variation::melodic},
    {Cue::dusk, dusk, sky, -6, Variation::slight},
    {Cue::quiet_night, quiet_night, sky, -10, Variation::slight},
    {Cue::dawn, dawn, sky, -8, Variation::slight},
    {Cue::defeat, defeat, sky, -6, Variation::slight},
});

constexpr bool has_recipe_in_place(Cue cue) {
  return recipes.at(index_of(cue)).cue == cue;
}

constexpr auto cues = all_of<Cue>();
static_assert(std::all_of(cues.begin(), cues.end(), has_recipe_in_place));

}  // namespace

Samples synthesise(Cue cue) {
  const Recipe& recipe = recipes[index_of(cue)];
  Track track;
  recipe.play(track);
  return normalise(reverberate(track.samples(), recipe.room), recipe.decibels);
}

Variation variation_of(Cue cue) {
  return recipes[index_of(cue)].variation;
}

}  // namespace cataclysm::audio
