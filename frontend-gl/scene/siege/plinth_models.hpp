#pragma once

#include "render/model.hpp"

// Each is modelled about the middle of a plinth's base.

namespace cataclysm::scene {

const render::Model& plinth_model();
/// Only the cap of a conjured plinth is solid.
const render::Model& conjured_cap_model();
/// The cloth that hangs down an occupied plinth. It is white, to be tinted.
const render::Model& drape_model();
/// The gilding that each upgrade of a sentry's card adds to the cap. Rank counts from 1.
const render::Model& rank_model(int rank);
/// A cut stone one unit high, about the origin. It is white, to be tinted.
const render::Model& gem_model();

}  // namespace cataclysm::scene
