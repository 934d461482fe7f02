#pragma once

#include <array>

#include "render/model.hpp"

namespace cataclysm::scene::maps::orrery {

/// The middle of the great rings, behind the tower.
inline constexpr glm::vec3 hub{0, 6, -31};

/// Where on an `orbit` its planet and its moon ride.
inline constexpr glm::vec3 planet_place{0.8F, 0.6F, 0};
inline constexpr glm::vec3 moon_place{-0.99F, 0.141F, 0};

/// The orrery's cradle and its wreckage, forests of fir, and mountains.
std::array<render::Model, 2> distance();
/// A broken ring about the z axis, one unit in radius, that carries a planet.
render::Model orbit();

// Each prop stands on the origin, and each seed makes a different one.

/// Half sunk in the snow, and about three units across.
render::Model cog(int seed);
/// A planet that has come down, about two units across.
render::Model fallen_planet(int seed);
/// On a pedestal, and about four units high.
render::Model armillary(int seed);
/// On a tripod, and about four units high.
render::Model telescope(int seed);
/// About five units high.
render::Model fir(int seed);
/// Leaning blades of ice, about two units high.
render::Model ice_blades(int seed);
/// About five units long.
render::Model snowdrift(int seed);
/// About one unit in radius.
render::Model snowy_rock(int seed);

}  // namespace cataclysm::scene::maps::orrery
