#pragma once

#include <array>

#include "render/model.hpp"

namespace cataclysm::scene::maps::crown {

/// The summit's great horns and their chains, over a sea of cloud.
std::array<render::Model, 2> distance();
/// A torn-off piece of the summit with a turret on it, about one unit in radius.
render::Model islet();
/// The glow that shows between the pillars of the ground, for one period of it.
render::Model abyss();

// Each prop stands on the origin, and each seed makes a different one.

/// A length of battlement, about four units long.
render::Model parapet(int seed);
/// Its pieces hover apart, with light between them. About five units high.
render::Model split_obelisk(int seed);
/// A curved black spike, about two units high.
render::Model thorn(int seed);
/// An iron stake and some links of a huge chain, about four units long.
render::Model broken_chain(int seed);

}  // namespace cataclysm::scene::maps::crown
