#pragma once

#include <optional>

#include <glm/vec3.hpp>

#include "render/model.hpp"
#include "scene/diorama/style.hpp"

// What stands in the tower. Each thing stands on the origin and faces south.

namespace cataclysm::scene::diorama {

/// Where something burns or shines.
struct Lamp {
  glm::vec3 position{};
  render::Colour colour{};
  /// Of its flame. Zero for a cold light, which has none.
  float flame = 0;
  float reach = 1;
};

struct Furnishing {
  render::Model model;
  std::optional<Lamp> lamp;
};

/// About a tile wide. Each seed makes a different one.
Furnishing make_prop(Prop prop, const Style& style, int seed);

/// These two hang on a wall at z = 0, and the banner from y = 0.
Furnishing sconce();
render::Model banner(const Style& style, float length);

inline constexpr float ladder_height = 4.6F;
render::Model ladder_model();

/// The frame and the dark under it.
render::Model hatchway_model();
/// It is hinged along the x axis, and lies shut toward the south.
render::Model trapdoor_model();
inline constexpr float trapdoor_side = 1.36F;

/// A block about one unit across, to drift in the void.
render::Model loose_block();

}  // namespace cataclysm::scene::diorama
