#pragma once

#include <array>
#include <cstdint>

#include "audio/mood.hpp"
#include "audio/synth.hpp"

namespace cataclysm::audio {

/// The parts of a map's ambience: the place itself, the drums of a wave, and what a boss adds.
enum class Layer : std::uint8_t { calm, raid, boss };
inline constexpr std::array layers{Layer::calm, Layer::raid, Layer::boss};

/// The layer at its level in the mix. It repeats without a seam, and a theme's `raid` and `boss`
/// are of one length, so they keep in step.
Stereo map_loop(Theme theme, Layer layer);

}  // namespace cataclysm::audio
