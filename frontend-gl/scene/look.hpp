#pragma once

#include <array>
#include <string_view>

#include "render/draw_list.hpp"
#include "render/model.hpp"
#include "scene/ground.hpp"
#include "scene/land.hpp"
#include "scene/mood.hpp"

namespace cataclysm::scene {

/// One face of the tower: Classic's wasteland, or a map of Campaign.
struct Look {
  std::string_view name;
  Heavens heavens;
  Moods moods;
  GroundStyle ground;
  /// Stands the props on the ground.
  void (*furnish)(Land& land, Quality quality) = nullptr;
  /// What rises from the fog, for one `distance_period`: the nearer and the farther.
  std::array<render::Model, 2> (*distance)() = nullptr;
  /// The model for `MeshId::showpiece`.
  render::Model (*showpiece)() = nullptr;
  /// All that moves or glows, and the weather.
  void (*draw)(render::DrawList& list, const Mood& mood, float time) = nullptr;
};

const Look& classic_look();
/// The look of that name. Any other map borrows that of its act, which counts from 1.
const Look& map_look(std::string_view name, int act);

}  // namespace cataclysm::scene
