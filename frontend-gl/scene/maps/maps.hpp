#pragma once

#include "scene/look.hpp"

namespace cataclysm::scene::maps {

/// Plinths stand behind the road as far back as this, so the ground is level and bare.
inline constexpr float plinth_strip_depth = 3.6F;

/// The burnt south gate, in the light of the town that still burns behind it.
const Look& ashen_gate();
/// Flooded, overgrown terraces in green mist and rain.
const Look& drowned_garden();
/// Great broken rings of brass, in snow under an aurora.
const Look& shattered_orrery();
/// The summit, coming apart just under the rift.
const Look& rift_crown();

}  // namespace cataclysm::scene::maps
