#pragma once

#include "audio/synth.hpp"

// The notes and noises of each cue, dry and at no particular level.

namespace cataclysm::audio::score {

void click(Track& track);
void hover(Track& track);
void refusal(Track& track);
void brew(Track& track);
void research(Track& track);
void rebuild(Track& track);
void wards(Track& track);
void anchor(Track& track);
void potion(Track& track);
void jump(Track& track);
void land(Track& track);
void choose_spell(Track& track);
void ember_bolt(Track& track);
void moon_ward(Track& track);
void void_lance(Track& track);
void unlock(Track& track);
void ember_impact(Track& track);
void arcane_impact(Track& track);
void fizzle(Track& track);
void strike_ward(Track& track);
void strike_stone(Track& track);
void strike_wizard(Track& track);
void strike_missed(Track& track);
void banish(Track& track);
void dusk(Track& track);
void quiet_night(Track& track);
void dawn(Track& track);
void tower_falls(Track& track);
void wizard_falls(Track& track);
void mind_breaks(Track& track);

}  // namespace cataclysm::audio::score
