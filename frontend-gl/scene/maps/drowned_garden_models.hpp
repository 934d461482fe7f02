#pragma once

#include <array>

#include "render/model.hpp"

namespace cataclysm::scene::maps::garden {

/// The flood covers the foreground to this height.
inline constexpr float water_level = -0.95F;

/// The feet of the great willow and of the glasshouse's dome.
inline constexpr glm::vec3 willow_foot{-16.5F, -1, -21};
inline constexpr glm::vec3 glasshouse_foot{17.5F, 3.2F, -31};

/// The x of each terrace.
inline constexpr auto terraces = std::to_array<float>({-132, -98, -66, -38, -7, 17, 46, 80, 116});

/// Where the water leaves the top of the terrace at `x`.
glm::vec3 waterfall_lip(float x);

/// The willow, the glasshouse, terraces with waterfalls, and wooded crags.
std::array<render::Model, 2> distance();
/// A paper lantern, about one unit high.
render::Model lantern();
/// The flood's surface, for one period of the ground.
render::Model water();

// Each prop stands on the origin, and each seed makes a different one.

/// About five units high.
render::Model cypress(int seed);
/// A flowering bush, about one unit in radius.
render::Model shrub(int seed);
/// About four units long.
render::Model balustrade(int seed);
/// An overgrown urn on a pedestal, about three units high.
render::Model urn(int seed);
/// An arch hung with wisteria, about five units high.
render::Model arbour(int seed);
/// About one unit high.
render::Model fern(int seed);
/// A raft of lily pads.
render::Model lily_pads(int seed);
/// A glowing flower, about half a unit high.
render::Model lotus(render::Colour colour);

}  // namespace cataclysm::scene::maps::garden
