#include "render/particles.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"

namespace cataclysm::render {
namespace {

/// Lights hang a little in front of their particles, so that they fall on what faces the viewer.
constexpr glm::vec3 light_offset{0, 0.3F, 0.6F};

}  // namespace

void Particles::emit(const ParticleStyle& style, glm::vec3 origin, int count, glm::vec3 drift) {
  for (int made = 0; made < count; ++made) {
    const float speed = style.speed * dice_.between(0.3F, 1);
    pool_[next_] = {.style = &style,
                    .born = clock_,
                    .lifetime = style.lifetime * dice_.between(0.6F, 1),
                    .angle = dice_.between(0, full_turn),
                    .origin = origin,
                    .velocity = drift + dice_.direction() * speed};
    next_ = (next_ + 1) % capacity;
  }
}

void Particles::draw(DrawList& list) const {
  for (std::size_t offset = 0; offset < capacity; ++offset) {
    const Particle& particle = pool_[(next_ + offset) % capacity];
    const auto age = static_cast<float>(clock_ - particle.born);
    if (age < particle.lifetime) {
      particle.draw(age, list);
    }
  }
}

glm::vec3 Particles::Particle::position(float age) const {
  const float coasted = style->drag > 0 ? catch_up(style->drag, age) / style->drag : age;
  return origin + velocity * coasted + glm::vec3(0, style->lift * age * age / 2, 0);
}

void Particles::Particle::draw(float age, DrawList& list) const {
  const float progress = age / lifetime;
  const Ink hue{glm::mix(style->young.light, style->old.light, ease_out(progress)),
                glm::mix(style->young.cover, style->old.cover, ease_out(progress))};
  const bool flashes = style->light_reach > 0;
  const Ink ink = hue * (1 - progress * progress) * (flashes ? list.flashing : 1);
  const float radius = glm::mix(style->young_radius, style->old_radius, ease_out(progress));
  const glm::vec3 centre = position(age);

  // A flash lies behind the sprites, and so picks out the figure that it would otherwise hide.
  GlowLayer& layer = flashes ? list.behind : list.in_front;
  if (style->smear > 0) {
    const glm::vec2 path = centre - position(age - style->smear);
    layer.billboard(style->shape, centre, {radius + glm::length(path) / 2, radius}, ink,
                    std::atan2(path.y, path.x));
  } else {
    layer.billboard(style->shape, centre, glm::vec2(radius), ink, angle);
  }
  if (flashes) {
    list.lights.push_back({centre + light_offset, style->light_reach, ink.light});
  }
}

}  // namespace cataclysm::render
