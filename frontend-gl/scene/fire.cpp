#include "scene/fire.hpp"

#include <cmath>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {

void draw_fire(render::DrawList& list, glm::vec3 base, float height, float time) {
  using render::GlowShape;
  list.behind.billboard(GlowShape::halo, base + glm::vec3(0, height * 0.35F, 0),
                        glm::vec2(height * 1.7F), {palette::ember * 0.3F * list.flicker(time, 0)});
  // Each tongue rises from the base, shrinking and reddening, and then begins again.
  constexpr int tongues = 7;
  for (int tongue = 0; tongue < tongues; ++tongue) {
    const float phase = static_cast<float>(tongue) / tongues;
    const float age = glm::fract(phase + time * 1.5F);
    const float size = height * std::sin(std::sqrt(age) * render::full_turn / 2);
    const float side = std::sin(phase * 17) * 0.24F * (1 - age * 0.6F);
    const glm::vec3 root = base + glm::vec3(side, age * age * 1.1F - 0.08F, 0) * height;
    const glm::vec3 reach(0.14F * std::sin(time * 6 + phase * 9), 0.85F, 0);
    list.behind.streak(GlowShape::flame, root, root + reach * size, size * 0.22F,
                       {glm::mix(palette::ember, palette::cinder, age) * 1.25F, 0.9F});
  }
  const glm::vec3 core(0, height * 0.5F * list.flicker(time, 1), 0);
  list.behind.streak(GlowShape::flame, base, base + core, height * 0.17F, {palette::gold * 1.5F});
}

}  // namespace cataclysm::scene
