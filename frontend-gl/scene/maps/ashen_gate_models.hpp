#pragma once

#include <array>

#include "render/model.hpp"

namespace cataclysm::scene::maps::ashen {

/// The foot of the great gate's arch.
inline constexpr glm::vec3 gateway{14, 0, -25};

/// The city wall with its gate, and the burning town behind it.
std::array<render::Model, 2> distance();
/// A crow in flight, about two units from tip to tip. Scale it along y to beat its wings.
render::Model crow();

// Each prop stands on the origin, and each seed makes a different one.

/// The smouldering frame of a house, about four units high.
render::Model burnt_house(int seed);
/// Crossed stakes, about three units long.
render::Model barricade(int seed);
/// A rag on a leaning pole, about five units high.
render::Model torn_standard(int seed);
/// About seven units high.
render::Model trebuchet(int seed);
/// A cart's wheel, half sunk.
render::Model wheel(int seed);
/// Logs on a bed of coals.
render::Model pyre(int seed);
/// Spent spears and arrows.
render::Model spears(int seed);

}  // namespace cataclysm::scene::maps::ashen
