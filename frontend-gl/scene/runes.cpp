#include "scene/runes.hpp"

#include "render/dice.hpp"

namespace cataclysm::scene {

// A stave with two twigs.
void draw_rune(render::GlowLayer& layer, int rune, glm::vec3 centre, glm::vec3 right, glm::vec3 up,
               render::Ink ink) {
  constexpr float stroke = 0.05F;
  render::Dice dice(rune);
  const glm::vec3 stave = centre - right * static_cast<float>(dice.whole(0, 1));
  layer.streak(render::GlowShape::band, stave - up, stave + up, stroke, ink);
  for (const float level : {dice.between(0.3F, 0.6F), dice.between(-0.6F, 0.1F)}) {
    const glm::vec3 tip = centre + right + up * (level + (dice.chance(0.5F) ? 0.5F : -0.5F));
    layer.streak(render::GlowShape::band, stave + up * level, tip, stroke, ink);
  }
}

}  // namespace cataclysm::scene
