#pragma once

#include <optional>

#include <glm/vec3.hpp>

#include "render/draw_list.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// A boss's attack on its way, as the state has it.
struct Warning {
  Mechanic mechanic{};
  glm::vec3 boss{};
  /// His feet.
  glm::vec3 hero{};
  /// Where a gaze falls.
  glm::vec3 tower{};
  /// On the ground.
  glm::vec3 mark{};
  float radius = 0;
  /// From 0 to 1, when the attack lands.
  float progress = 0;
  /// Whether a jump begun now would be in the air by then.
  bool time_to_jump = false;
  int hits = 0;
  int hits_needed = 1;
};

std::optional<Warning> warning_in(const view::GameView& view);

render::Colour colour_of(Mechanic mechanic);
glm::vec3 gaze_target(const Rules& rules);

/// Shows what to do, and how long is left.
void draw_warning(render::DrawList& list, const Warning& warning, float time);
/// Darkens all but the figures and the shelter that lies `radius` about `x`.
void draw_darkness(render::DrawList& list, float x, float radius, float depth);
/// A jagged slab that a quake has thrown `height` out of the road.
void draw_upthrust(render::DrawList& list, float x, float height, int seed);

}  // namespace cataclysm::scene
