#include "scene/fire.hpp"

#include <cmath>

#include "render/motion.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {

void draw_fire(render::GlowLayer& layer, glm::vec3 base, float height, float time) {
  using render::GlowShape;
  layer.billboard(GlowShape::halo, base + glm::vec3(0, height * 0.35F, 0), glm::vec2(height * 1.7F),
                  {palette::ember * 0.45F * render::flicker(time, 0)});
  for (const float side : {-1.F, 1.F, 0.F}) {
    const float lick = 1 + 0.2F * std::sin(time * 9 + side * 2.1F);
    const glm::vec3 root = base + glm::vec3(side * 0.16F, -0.05F, 0) * height;
    const glm::vec3 reach(side * 0.08F + 0.1F * std::sin(time * 6 + side * 4),
                          lick * (1 - 0.35F * std::abs(side)), 0);
    layer.streak(GlowShape::flame, root, root + reach * height, height * 0.26F,
                 {palette::cinder * 0.8F + palette::ember, 0.6F});
  }
  layer.streak(GlowShape::flame, base, base + glm::vec3(0, height * 0.55F, 0), height * 0.18F,
               {palette::gold * 2.5F});
}

}  // namespace cataclysm::scene
