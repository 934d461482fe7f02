#pragma once

#include "audio/synth.hpp"

// The turns of a Campaign night, its hexes, and the run's endings.

namespace cataclysm::audio::score {

void new_map(Track& track);
void wave(Track& track);
void last_wave(Track& track);
void lull(Track& track);
void sunrise(Track& track);
void flee(Track& track);
void hex_high(Track& track);
void hex_low(Track& track);
void crushing_loss(Track& track);
void narrow_win(Track& track);
void dominant_win(Track& track);

}  // namespace cataclysm::audio::score
