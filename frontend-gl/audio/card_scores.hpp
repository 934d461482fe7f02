#pragma once

#include "audio/synth.hpp"

// The sounds of cards, of offers and of the shop.

namespace cataclysm::audio::score {

void card_drawn(Track& track);
void shuffle(Track& track);
void sentry_played(Track& track);
void mutation_played(Track& track);
void aura_played(Track& track);
void plinth_fades(Track& track);
void offer(Track& track);
void boon(Track& track);
void card_gained(Track& track);
void relic(Track& track);
void decline(Track& track);
void shop(Track& track);
void purchase(Track& track);
void equip(Track& track);
void upgrade(Track& track);
void class_chosen(Track& track);
void card_removed(Track& track);

}  // namespace cataclysm::audio::score
