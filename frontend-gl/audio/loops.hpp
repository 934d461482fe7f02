#pragma once

#include "audio/synth.hpp"

// The layers of the ambient bed, at their levels in the mix. Each repeats without a seam, and
// their lengths differ so that the whole takes minutes to come round.

namespace cataclysm::audio {

/// Low voices that come and go on the key's chord.
Stereo drone_loop();

/// Gusts over the ash.
Samples wind_loop();

/// The drums and horns of a raid.
Stereo raid_loop();

}  // namespace cataclysm::audio
