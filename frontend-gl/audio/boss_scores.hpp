#pragma once

#include "audio/synth.hpp"

// Each mechanic has a warning, a beat that `Countdown` repeats until the attack, and the attack as
// it lands or is answered. All answers end on the same rising fourth.

namespace cataclysm::audio::score {

void boss_arrives(Track& track);
void boss_falls(Track& track);
void quake_warning(Track& track);
void quake_beat(Track& track);
void quake_lands(Track& track);
void quake_answered(Track& track);
void meteor_warning(Track& track);
void meteor_beat(Track& track);
void meteor_lands(Track& track);
void meteor_answered(Track& track);
void gaze_warning(Track& track);
void gaze_beat(Track& track);
void gaze_cracks(Track& track);
void gaze_lands(Track& track);
void gaze_answered(Track& track);
void eclipse_warning(Track& track);
void eclipse_beat(Track& track);
void eclipse_lands(Track& track);
void eclipse_answered(Track& track);

}  // namespace cataclysm::audio::score
