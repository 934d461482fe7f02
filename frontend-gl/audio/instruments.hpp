#pragma once

#include <initializer_list>

#include "audio/synth.hpp"

namespace cataclysm::audio {

/// In hertz. All of the game's music is in D minor, so any two sounds agree.
namespace note {

inline constexpr float d2 = 73.416F;
inline constexpr float e2 = 82.407F;
inline constexpr float f2 = 87.307F;
inline constexpr float g2 = 97.999F;
inline constexpr float a2 = 110.0F;
inline constexpr float b_flat2 = 116.541F;
inline constexpr float c3 = 130.813F;
inline constexpr float d3 = 2 * d2;
inline constexpr float e3 = 2 * e2;
inline constexpr float f3 = 2 * f2;
inline constexpr float g3 = 2 * g2;
inline constexpr float a3 = 2 * a2;
inline constexpr float b_flat3 = 2 * b_flat2;
inline constexpr float c4 = 2 * c3;
inline constexpr float d4 = 2 * d3;
inline constexpr float e4 = 2 * e3;
inline constexpr float f4 = 2 * f3;
inline constexpr float g4 = 2 * g3;
inline constexpr float a4 = 2 * a3;
inline constexpr float b_flat4 = 2 * b_flat3;
inline constexpr float c5 = 2 * c4;
inline constexpr float d5 = 2 * d4;
inline constexpr float e5 = 2 * e4;
inline constexpr float f5 = 2 * f4;
inline constexpr float g5 = 2 * g4;
inline constexpr float a5 = 2 * a4;
inline constexpr float c6 = 2 * c5;
inline constexpr float d6 = 2 * d5;

}  // namespace note

struct Note {
  float hertz = 0;
  float at = 0;
  float seconds = 0;
  float gain = 1;
};

/// Plays one note on a track.
using Instrument = void (*)(Track& track, const Note& note);

/// Struck glass, with a slow shimmer.
void chime(Track& track, const Note& note);
/// A great bell, with the minor third of a real one.
void bell(Track& track, const Note& note);
/// A soft mallet on wood.
void mallet(Track& track, const Note& note);
/// A slack drum, whose pitch drops onto the note.
void drum(Track& track, const Note& note);
/// A drop of liquid, whose pitch rises to the note.
void bubble(Track& track, const Note& note);
/// Warm voices that swell and fade.
void choir(Track& track, const Note& note);
/// A distant horn, which brightens as it swells.
void horn(Track& track, const Note& note);
/// A chip of stone. The pitch is only a colour.
void pebble(Track& track, const Note& note);
/// A pinch of bright noise, for fire and for the glitter of magic. The pitch is only a colour.
void spark(Track& track, const Note& note);
/// A plucked string.
void harp(Track& track, const Note& note);
/// Struck metal, with overtones that belong to no chord.
void iron(Track& track, const Note& note);
/// Powder going off: a thump on the note, and a rush that darkens.
void blast(Track& track, const Note& note);
/// The edge of a card. The pitch is only a colour.
void flick(Track& track, const Note& note);

/// The two resonances of the mouth, in hertz.
struct Vowel {
  float low = 0;
  float high = 0;
};

inline constexpr Vowel ah{720, 1150};
inline constexpr Vowel oh{480, 850};
inline constexpr Vowel eh{560, 1750};

/// A throat: the harmonics of `pitch`, loudest near the vowel's resonances, and some breath.
void utter(Track& track, const Tone& pitch, const Vowel& vowel, const Envelope& envelope);
/// Two pitches that slide together and beat against each other.
void wail(Track& track, Tone tone, const Envelope& envelope, float gain);

struct Rattle {
  int strokes = 0;
  /// In seconds, after the first stroke.
  float gap = 0;
  /// How uneven the pitches and the gaps are, from 0 to 1.
  float scatter = 0.5F;
  /// Each gain and each gap, as a multiple of the last.
  float fading = 1;
  float slowing = 1;
};

/// A run of strokes like `first`: wings, legs, bones or a hinge.
void rattle(Track& track, Instrument instrument, const Rattle& shape, Note first);

/// Plays `pitches` in turn, `gap` seconds apart, each with the length and gain of `first`.
void phrase(Track& track, Instrument instrument, std::initializer_list<float> pitches, float gap,
            Note first);

}  // namespace cataclysm::audio
