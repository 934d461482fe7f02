#pragma once

#include "audio/synth.hpp"

// Each of the tower's monsters has a voice of one material, heard as it stirs, as it is met and as
// it perishes.

namespace cataclysm::audio::score {

void bat_stirs(Track& track);
void bat_met(Track& track);
void bat_perishes(Track& track);

void eye_stirs(Track& track);
void eye_met(Track& track);
void eye_perishes(Track& track);

void ghost_stirs(Track& track);
void ghost_met(Track& track);
void ghost_perishes(Track& track);

void spider_stirs(Track& track);
void spider_met(Track& track);
void spider_perishes(Track& track);

void jelly_stirs(Track& track);
void jelly_met(Track& track);
void jelly_perishes(Track& track);

void skeleton_stirs(Track& track);
void skeleton_met(Track& track);
void skeleton_perishes(Track& track);

void book_stirs(Track& track);
void book_met(Track& track);
void book_perishes(Track& track);

void sunflower_stirs(Track& track);
void sunflower_met(Track& track);
void sunflower_perishes(Track& track);

void lingering(Track& track);
void sprout_warning(Track& track);

}  // namespace cataclysm::audio::score
