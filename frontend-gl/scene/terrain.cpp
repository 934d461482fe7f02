#include "scene/terrain.hpp"

#include "scene/ley_line.hpp"
#include "scene/mire.hpp"

namespace cataclysm::scene {

render::Model terrain_model(std::span<const Stretch> terrain, const GroundStyle& ground) {
  const render::Colour verge = (ground.road + ground.verge) * 0.4F;
  render::Model model;
  for (const Stretch& stretch : terrain) {
    model.add(
        stretch.kind == TerrainKind::mire ? mire_model(stretch, verge) : ley_line_model(stretch),
        {});
  }
  return model;
}

void draw_terrain(render::DrawList& list, std::span<const Stretch> terrain, const Mood& mood,
                  float time) {
  for (const Stretch& stretch : terrain) {
    if (!list.camera.sees({stretch.middle(), 0, 0}, stretch.length() / 2 + 4)) {
      continue;
    }
    if (stretch.kind == TerrainKind::mire) {
      draw_mire(list, stretch, time);
    } else {
      draw_ley_line(list, stretch, mood.magic(), time);
    }
  }
}

}  // namespace cataclysm::scene
