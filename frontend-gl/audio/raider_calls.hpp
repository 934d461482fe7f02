#pragma once

#include "audio/synth.hpp"

// Each kind of raider has a voice that tells it from the others: a call as it enters, and a short
// rising sound as it winds up against the wizard.

namespace cataclysm::audio::score {

void villager_call(Track& track);
void rogue_call(Track& track);
void demon_call(Track& track);
void voidling_call(Track& track);
void sapper_call(Track& track);
void hexer_call(Track& track);
void reeve_call(Track& track);
void matron_call(Track& track);
void eye_call(Track& track);
void sovereign_call(Track& track);

void villager_windup(Track& track);
void rogue_windup(Track& track);
void demon_windup(Track& track);
void voidling_windup(Track& track);

}  // namespace cataclysm::audio::score
