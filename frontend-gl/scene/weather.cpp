#include "scene/weather.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/ground.hpp"

namespace cataclysm::scene {
namespace {

using render::Dice;

enum WeatherSeeds : std::uint8_t { mist_seed = 13, flurry_seed = 70 };

}  // namespace

void draw_flurry(render::DrawList& list, const Flurry& flurry, float strength, float time) {
  constexpr float period = 60;
  const float heading = std::atan2(flurry.velocity.y, flurry.velocity.x);
  for (int index = 0; index < flurry.count; ++index) {
    Dice dice(flurry_seed, index, flurry.count);
    const float phase = dice.unit();
    const glm::vec2 travel = flurry.velocity * dice.between(0.55F, 1) * time;
    glm::vec3 position = dice.spread({period / 2, 0, 10});
    position.x += travel.x + flurry.sway * std::sin(time * 0.8F + phase * 40);
    position.x = list.camera.nearest_repeat(position.x, period);
    if (!list.camera.sees(position, 1)) {
      continue;
    }
    const float height = glm::fract(phase + travel.y / flurry.ceiling);
    position.y = foreground_height(position.z) + height * flurry.ceiling;

    const float fade = std::min(render::ramp(0, 0.08F, height), render::ramp(1, 0.7F, height));
    const float dimming = flurry.twinkle * (0.5F + 0.5F * std::sin(time * 1.9F + phase * 90));
    const float radius = dice.between(flurry.radius.x, flurry.radius.y);
    list.behind.billboard(flurry.shape, position, {radius * flurry.stretch, radius},
                          flurry.ink * (strength * fade * (1 - dimming)),
                          heading + flurry.sway * std::sin(time + phase * 60));
  }
}

void draw_mist(render::DrawList& list, const Mood& mood, float time) {
  constexpr int count = 9;
  constexpr float period = 84;
  for (int index = 0; index < count; ++index) {
    Dice dice(mist_seed, index);
    const float x = period * static_cast<float>(index) / count + time * dice.between(0.15F, 0.4F);
    const glm::vec3 centre{list.camera.nearest_repeat(x, period), dice.between(0.9F, 1.8F),
                           dice.between(-16, -12)};
    list.afar.billboard(render::GlowShape::puff, centre, {dice.between(7, 10), 1.3F},
                        render::Ink{mood.horizon * 1.15F, 1} * 0.3F);
  }
}

}  // namespace cataclysm::scene
