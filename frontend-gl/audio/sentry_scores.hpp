#pragma once

#include "audio/synth.hpp"

// The shots of the sentries, and the effects that they set off. They are short, and each family
// keeps to its own pitches, so that many can be heard at once.

namespace cataclysm::audio::score {

void archer_fires(Track& track);
void ballista_fires(Track& track);
void cannon_fires(Track& track);
void mortar_fires(Track& track);
void obelisk_fires(Track& track);
void coil_fires(Track& track);
void font_fires(Track& track);
void pylon_fires(Track& track);
void arrow_impact(Track& track);
void shell_impact(Track& track);
void rune_impact(Track& track);
void critical_hit(Track& track);
void hit_blocked(Track& track);
void splash(Track& track);
void lightning(Track& track);
void knockback(Track& track);
void poison(Track& track);
void frost(Track& track);
void haste(Track& track);
void empower(Track& track);
void ward_gain(Track& track);
void mana_gain(Track& track);
void mend(Track& track);
void shard_gain(Track& track);
void split(Track& track);
void burst(Track& track);
void stunned(Track& track);
void level_up(Track& track);

}  // namespace cataclysm::audio::score
