#pragma once

#include <span>

#include "audio/synth.hpp"

// What is done to a track once its layers are in place.

namespace cataclysm::audio {

struct Room {
  /// How long an echo takes to fall by 60 dB.
  float seconds = 0;
  /// The echoes' strength in each ear, as a multiple of the sound's.
  float wet = 0;
};

/// The room's answer to a sound, without the sound itself. It differs between the ears, which is
/// what makes it wide. It is worked out beforehand because the browser's OpenAL has no effects.
Stereo echoes_of(Samples samples, const Room& room);

/// Lays whatever runs past `seconds` over the beginning, so that the result repeats without a seam.
Samples wrap_into_loop(const Samples& samples, float seconds);

/// A loop of the track in the middle, peaking at `decibels`, with its echoes around it.
Stereo loop_in_room(const Track& track, float seconds, const Room& room, float decibels);

/// Scales the samples so that their peak lies at `decibels` from full scale.
Samples normalise(Samples samples, float decibels);

float peak_of(std::span<const float> samples);

}  // namespace cataclysm::audio
