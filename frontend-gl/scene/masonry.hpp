#pragma once

#include <vector>

#include "render/colour.hpp"
#include "render/pose.hpp"
#include "scene/meshes.hpp"

namespace cataclysm::scene {

/// One part of the tower that can be lost. Its poses are measured from the middle of the foot.
struct Piece {
  MeshId mesh = MeshId::block;
  render::Pose standing;
  render::Colour tint{1};
  float shine = 0;
  /// It stands while the tower's share of its full integrity is above this.
  float needs = 0;
  /// Where it lies once lost.
  render::Pose fallen;
  /// Trimmings such as window panes leave no rubble.
  bool leaves_rubble = false;
  /// If set, the rift holds it in the air above the ruin instead, for as long as the tower stands.
  bool floats = false;
};

/// The whole tower, with the pieces that are lost last first.
std::vector<Piece> lay_masonry(float foot_radius);

}  // namespace cataclysm::scene
