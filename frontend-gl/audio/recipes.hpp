#pragma once

#include <cstdint>

#include "audio/cue.hpp"
#include "audio/synth.hpp"

namespace cataclysm::audio {

/// How a cue's pitch differs from one playing to the next.
enum class Variation : std::uint8_t {
  /// By a few cents, so that a tune stays in key.
  slight,
  /// By a semitone or two, for sounds with no clear pitch.
  wide,
  /// By steps of the key's pentatonic scale, for sounds on the note D.
  melodic,
};

/// The cue at its level in the mix. It is the same each time.
Samples synthesise(Cue cue);

Variation variation_of(Cue cue);

}  // namespace cataclysm::audio
