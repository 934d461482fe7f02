#pragma once

#include "audio/synth.hpp"

// The climber's sounds inside the tower: getting about, fighting, the pack and growing.

namespace cataclysm::audio::score {

void footstep(Track& track);
void ladder(Track& track);
void trapdoor(Track& track);

void punch(Track& track);
void spell_gathers(Track& track);
void fireball(Track& track);
void spell_fails(Track& track);
void lucky_blow(Track& track);
void climber_struck(Track& track);
void climber_cursed(Track& track);
void escape(Track& track);
void stumble(Track& track);

void glass(Track& track);
void paper(Track& track);
void dust(Track& track);
void leaf(Track& track);
void bone(Track& track);
void feather(Track& track);
void gold(Track& track);
void leather(Track& track);
void set_down(Track& track);
void scroll_eaten(Track& track);
void dust_sniffed(Track& track);

void climber_grows(Track& track);
void body_trained(Track& track);
void mind_trained(Track& track);
void climber_falls(Track& track);
void last_floor(Track& track);

}  // namespace cataclysm::audio::score
