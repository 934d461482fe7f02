#pragma once

#include "render/model.hpp"

namespace cataclysm::scene {

/// A white unit cube with its front bevelled. Its shine is firelight, for window panes.
render::Model block_model();
/// Only the bevelled front, for a block that others close in.
render::Model block_face_model();
/// These two fit a tower whose foot has a radius of `model_foot_radius`.
render::Model foundation_model();
/// The door, its arch and two braziers.
render::Model gate_model();
/// Hangs from the origin.
render::Model banner_model();
/// The crystal that floats above the tower.
render::Model heart_model();

inline constexpr float model_foot_radius = 2.6F;
/// The mouth of the gate's right brazier. The left one mirrors it.
inline constexpr glm::vec3 brazier_mouth{1.55F, 2.25F, 2.45F};

}  // namespace cataclysm::scene
