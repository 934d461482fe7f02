#pragma once

#include <glm/vec2.hpp>

#include "render/draw_list.hpp"
#include "scene/mood.hpp"

namespace cataclysm::scene {

/// Specks that fill the air over the land, falling or rising. Each one's place is a formula of
/// time.
struct Flurry {
  /// Over sixty units of the land, of which about half are in view.
  int count = 0;
  render::GlowShape shape = render::GlowShape::halo;
  render::Ink ink;
  /// The least and the greatest.
  glm::vec2 radius{0.1F};
  /// Of the fastest, along x and y.
  glm::vec2 velocity{0, -1};
  /// They stay below this height.
  float ceiling = 14;
  /// How far each wanders to the sides.
  float sway = 0;
  /// Each is drawn this many times as long as it is wide, along its way.
  float stretch = 1;
  /// How far each dims as it twinkles, from 0 to 1.
  float twinkle = 0;
};

void draw_flurry(render::DrawList& list, const Flurry& flurry, float strength, float time);

/// Banks that drift along the ground's far edge, in the colour of the horizon.
void draw_mist(render::DrawList& list, const Mood& mood, float time);

}  // namespace cataclysm::scene
