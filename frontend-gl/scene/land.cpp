#include "scene/land.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "scene/mire.hpp"
#include "scene/palette.hpp"
#include "scene/props.hpp"

namespace cataclysm::scene {

std::vector<Spot> spots_along(float period, int count, int seed) {
  std::vector<Spot> spots;
  spots.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) {
    render::Dice dice(seed, index);
    const float share = (static_cast<float>(index) + dice.unit()) / static_cast<float>(count);
    spots.push_back({index, period * (share - 0.5F), dice});
  }
  return spots;
}

Land::Land(const GroundStyle& style, std::span<const Stretch> terrain, Quality quality)
    : ground(ground_bands(style, terrain, quality)), terrain_(terrain.begin(), terrain.end()) {}

void Land::stand(const render::Model& prop, float x, float z, glm::vec3 scale, glm::vec3 angles) {
  const glm::vec3 foot = on_ground(x, z);
  if (!is_mired(terrain_, foot)) {
    band_at(props, z).add(prop, {foot, scale, angles});
  }
}

void Land::grow(std::span<const Crystal> crystals) {
  for (const Crystal& crystal : crystals) {
    stand(crystal_cluster(++seed_, crystal.colour), crystal.x, crystal.z, glm::vec3(crystal.size));
    lights.push_back({crystal.heart(), 3 + crystal.size * 2.5F, crystal.colour * 3.5F});
  }
}

void Land::raise(std::span<const Landmark> landmarks) {
  for (const Landmark& landmark : landmarks) {
    stand(landmark.build(++seed_), landmark.x, landmark.z, glm::vec3(landmark.size),
          {0, landmark.turn, 0});
  }
}

void Land::strew(std::span<const Scatter> scatters, Quality quality) {
  for (const Scatter& scatter : scatters) {
    const int count = quality == Quality::low ? scatter.count / 2 : scatter.count;
    for (Spot& spot : spots_along(ground_period, count, ++seed_)) {
      const float z = spot.dice.between(scatter.z.x, scatter.z.y);
      const float size = spot.dice.between(scatter.size.x, scatter.size.y);
      stand(scatter.build(seed_ + spot.index), spot.x, z, glm::vec3(size),
            {0, spot.dice.spread(scatter.turn), 0});
    }
  }
}

void Land::bake() {
  for (Bands* bands : {&ground, &props}) {
    for (render::Model& band : *bands) {
      band.bake(lights);
    }
  }
}

void draw_crystal_halos(render::DrawList& list, std::span<const Crystal> crystals, const Mood& mood,
                        float time) {
  using render::GlowShape;
  for (const Crystal& crystal : crystals) {
    glm::vec3 heart = crystal.heart() + glm::vec3(0, 0, 1);
    heart.x = list.camera.nearest_repeat(heart.x, ground_period);
    const float pulse = 0.15F + 0.04F * std::sin(time * 1.3F + crystal.x);
    // Behind the road, a halo shows only against the sky.
    render::GlowLayer& layer = crystal.z < 0 ? list.afar : list.behind;
    layer.billboard(GlowShape::halo, heart, glm::vec2(crystal.size * 2.2F),
                    {crystal.colour * pulse * mood.magic()});
    const float glint = std::max(std::sin(time * 0.9F + crystal.x * 5) * 4 - 3, 0.F);
    list.behind.billboard(GlowShape::star, heart + glm::vec3(0, crystal.size * 0.7F, 0),
                          glm::vec2(glint * 0.5F * mood.magic()), {palette::pale_arcane * 3.F});
  }
}

}  // namespace cataclysm::scene
