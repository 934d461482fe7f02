#include "audio/instruments.hpp"

#include <cmath>

namespace cataclysm::audio {
namespace {

/// One sine wave of a timbre. Each figure is a multiple of the note's own.
struct Partial {
  float pitch = 1;
  float gain = 1;
  float length = 1;
};

void strike(Track& track, const Note& note, std::initializer_list<Partial> partials) {
  for (const Partial& partial : partials) {
    track.add(Tone{note.hertz * partial.pitch},
              {.at = note.at, .decay = note.seconds * partial.length}, note.gain * partial.gain);
  }
}

/// `rise` is the share of each partial's length that it spends in swelling.
void sustain(Track& track, const Note& note, float rise, std::initializer_list<Partial> partials) {
  for (const Partial& partial : partials) {
    const float seconds = note.seconds * partial.length;
    const Envelope envelope{.at = note.at + (note.seconds - seconds) * rise,
                            .attack = seconds * rise,
                            .decay = seconds * (1 - rise),
                            .fade = Fade::swell};
    track.add(Tone{note.hertz * partial.pitch}, envelope, note.gain * partial.gain);
  }
}

}  // namespace

void chime(Track& track, const Note& note) {
  strike(track, note,
         {{1, 1, 1},
          {1.004F, 0.3F, 0.9F},
          {2, 0.22F, 0.5F},
          {4.02F, 0.1F, 0.25F},
          {6.3F, 0.04F, 0.12F}});
}

void bell(Track& track, const Note& note) {
  strike(track, note,
         {{0.5F, 0.5F, 1},
          {1, 1, 0.9F},
          {1.19F, 0.4F, 0.7F},
          {1.5F, 0.2F, 0.5F},
          {2, 0.6F, 0.6F},
          {2.008F, 0.25F, 0.6F},
          {3.01F, 0.25F, 0.35F},
          {4.07F, 0.14F, 0.2F},
          {5.4F, 0.07F, 0.1F}});
}

void mallet(Track& track, const Note& note) {
  strike(track, note, {{1, 1, 1}, {2, 0.15F, 0.5F}, {3.98F, 0.14F, 0.25F}});
}

// The upper partials are all that a laptop's speakers play of a low drum.
void drum(Track& track, const Note& note) {
  for (const Partial& partial : {Partial{1, 1, 1}, {2, 0.45F, 0.6F}, {3.1F, 0.25F, 0.35F}}) {
    track.add(Tone{.hertz = note.hertz * partial.pitch, .bend = 1.8F, .glide = 0.02F},
              {.at = note.at, .decay = note.seconds * partial.length}, note.gain * partial.gain);
  }
}

void bubble(Track& track, const Note& note) {
  track.add(Tone{.hertz = note.hertz, .bend = 0.5F, .glide = 0.025F},
            {.at = note.at, .attack = 0.012F, .decay = note.seconds}, note.gain);
}

void choir(Track& track, const Note& note) {
  sustain(track, note, 0.35F, {{1, 1, 1}, {2.004F, 0.35F, 0.9F}, {2.995F, 0.12F, 0.7F}});
}

void horn(Track& track, const Note& note) {
  sustain(track, note, 0.25F,
          {{1, 1, 1}, {2, 0.8F, 0.9F}, {3.003F, 0.5F, 0.8F}, {4, 0.25F, 0.65F}, {5, 0.1F, 0.5F}});
}

void pebble(Track& track, const Note& note) {
  track.add(Noise{.from_hertz = note.hertz, .to_hertz = note.hertz * 0.8F, .resonance = 2},
            {.at = note.at, .attack = 0.002F, .decay = note.seconds}, note.gain);
}

void spark(Track& track, const Note& note) {
  track.add(Noise{.from_hertz = note.hertz, .to_hertz = note.hertz * 1.15F, .resonance = 9},
            {.at = note.at, .attack = 0.002F, .decay = note.seconds}, note.gain);
}

void harp(Track& track, const Note& note) {
  strike(
      track, note,
      {{1, 1, 1}, {2, 0.55F, 0.7F}, {3, 0.3F, 0.45F}, {4.01F, 0.16F, 0.3F}, {5.02F, 0.08F, 0.2F}});
}

void iron(Track& track, const Note& note) {
  strike(track, note,
         {{1, 1, 1},
          {1.52F, 0.5F, 0.8F},
          {2.76F, 0.7F, 0.6F},
          {3.93F, 0.35F, 0.4F},
          {5.4F, 0.2F, 0.25F}});
}

void blast(Track& track, const Note& note) {
  drum(track, note);
  track.add(Noise{.from_hertz = 10 * note.hertz, .to_hertz = 2 * note.hertz},
            {.at = note.at, .attack = 0.003F, .decay = 1.3F * note.seconds}, 1.1F * note.gain);
}

void flick(Track& track, const Note& note) {
  track.add(
      Noise{.from_hertz = 0.6F * note.hertz, .to_hertz = 1.4F * note.hertz, .resonance = 1.5F},
      {.at = note.at, .attack = note.seconds / 3, .decay = note.seconds}, note.gain);
}

void utter(Track& track, const Tone& pitch, const Vowel& vowel, const Envelope& envelope) {
  constexpr float resonance_width = 130;
  const auto nearness = [](float hertz, float resonance) {
    return 1 / (1 + std::pow((hertz - resonance) / resonance_width, 2.0F));
  };
  const int harmonics = static_cast<int>((vowel.high + 2 * resonance_width) / pitch.hertz);
  for (int harmonic = 1; harmonic <= harmonics; ++harmonic) {
    Tone tone = pitch;
    tone.hertz *= static_cast<float>(harmonic);
    const float mouth = nearness(tone.hertz, vowel.low) + nearness(tone.hertz, vowel.high) / 2;
    // Harmonics that all began in step would buzz.
    Envelope staggered = envelope;
    staggered.at += 0.0007F * static_cast<float>(harmonic * harmonic % 17);
    track.add(tone, staggered, mouth + 0.3F / static_cast<float>(harmonic));
  }
  track.add(Noise{vowel.low, vowel.high, 2}, envelope, 0.5F);
}

void wail(Track& track, Tone tone, const Envelope& envelope, float gain) {
  constexpr float beats_per_second = 13;
  track.add(tone, envelope, gain);
  tone.hertz += beats_per_second;
  track.add(tone, envelope, 0.7F * gain);
}

void rattle(Track& track, Instrument instrument, const Rattle& shape, Note first) {
  // Steps of the golden ratio never fall into a rhythm or a tune.
  constexpr float golden_step = 0.618034F;
  float gap = shape.gap;
  for (int stroke = 0; stroke < shape.strokes; ++stroke) {
    const float swerve = std::fmod(static_cast<float>(stroke) * golden_step, 1.0F) - 0.5F;
    Note note = first;
    note.hertz *= 1 + shape.scatter * swerve;
    instrument(track, note);
    first.at += gap * (1 - shape.scatter * swerve);
    first.gain *= shape.fading;
    gap *= shape.slowing;
  }
}

void phrase(Track& track, Instrument instrument, std::initializer_list<float> pitches, float gap,
            Note first) {
  for (const float pitch : pitches) {
    first.hertz = pitch;
    instrument(track, first);
    first.at += gap;
  }
}

}  // namespace cataclysm::audio
