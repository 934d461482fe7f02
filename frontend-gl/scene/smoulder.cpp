#include "scene/smoulder.hpp"

#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/fire.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

using render::GlowShape;

constexpr int spark_seed = 60;
constexpr render::Colour soot = render::rgb(0x20141c);

struct Blaze {
  /// Along x and z it is in radii of the tower's foot.
  glm::vec3 place;
  float height;
};

constexpr auto blazes = std::to_array<Blaze>({
    {{0.35F, 1.9F, -0.2F}, 2.6F},
    {{-0.55F, 1.3F, 0.45F}, 1.5F},
    {{0.8F, 1.1F, 0.45F}, 1.6F},
    {{-1.45F, 0.3F, 0.7F}, 0.9F},
    {{1.75F, 0.2F, 0.5F}, 1},
});

/// It leans away from the rift, which would otherwise be lost behind it.
void draw_smoke(render::DrawList& list, glm::vec3 foot, float ruin, float time) {
  constexpr int puffs = 18;
  for (int puff = 0; puff < puffs; ++puff) {
    const float phase = static_cast<float>(puff) / puffs;
    const float age = glm::fract(phase + time * 0.06F);
    const glm::vec3 rise(age * age * -7 + std::sin(phase * 40) * age, 2.5F + age * 11, -2.5F);
    const render::Ink smoke{palette::cinder * 0.5F * std::pow(1 - age, 4.F) * 0.6F + soot * 0.5F,
                            0.9F};
    const float density = render::ramp(0, 0.08F, age) * render::ramp(1, 0.4F, age);
    list.afar.billboard(GlowShape::puff, foot + rise, glm::vec2(1.7F + age * 3),
                        smoke * ruin * density, phase * 30 + age);
  }
}

void draw_sparks(render::DrawList& list, glm::vec3 foot, float ruin, float time) {
  constexpr int sparks = 40;
  for (int spark = 0; spark < sparks; ++spark) {
    render::Dice dice(spark_seed, spark);
    const float phase = dice.unit();
    const float age = glm::fract(phase + time * dice.between(0.15F, 0.3F));
    glm::vec3 offset = dice.spread({2.4F, 0, 1.5F});
    offset.x += age * age * -4 + 0.4F * std::sin(time * 2 + phase * 30);
    offset.y = 1.5F + age * dice.between(4, 9);
    list.behind.billboard(GlowShape::halo, foot + offset, glm::vec2(dice.between(0.09F, 0.18F)),
                          {palette::ember * 5.F * (1 - age) * ruin});
  }
}

}  // namespace

void draw_smoulder(render::DrawList& list, glm::vec3 foot, float foot_radius, float ruin,
                   float time) {
  draw_smoke(list, foot, ruin, time);
  for (const Blaze& blaze : blazes) {
    const glm::vec3 base = foot + blaze.place * glm::vec3(foot_radius, 1, foot_radius);
    const render::Colour light = (palette::cinder + palette::ember) * ruin * 0.7F;
    draw_fire(list, base, blaze.height * ruin, time + blaze.place.x * 5);
    list.lights.push_back({base + glm::vec3(0, 0.7F, 0.8F), 2.5F + blaze.height * 1.3F,
                           light * list.flicker(time, blaze.place.x)});
  }
  draw_sparks(list, foot, ruin, time);
}

}  // namespace cataclysm::scene
