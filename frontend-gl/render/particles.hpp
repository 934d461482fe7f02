#pragma once

#include <cstddef>
#include <vector>

#include <glm/vec3.hpp>

#include "render/dice.hpp"
#include "render/draw_list.hpp"

namespace cataclysm::render {

/// How one kind of particle looks and moves.
struct ParticleStyle {
  GlowShape shape = GlowShape::halo;
  /// It blends from one to the other as it fades.
  Ink young;
  Ink old;
  float young_radius = 0.1F;
  float old_radius = 0.1F;
  /// The longest. Each lives a little less, by chance.
  float lifetime = 0.5F;
  /// The fastest that it is thrown, in any direction.
  float speed = 0;
  /// The rate at which it loses that speed.
  float drag = 2;
  /// Upward acceleration.
  float lift = 0;
  /// If set, it is stretched along the path that it covers in this many seconds.
  float smear = 0;
  /// If set, it is a flash, and lights its surroundings this far.
  float light_reach = 0;
};

/// A bounded pool, in which a new particle replaces the oldest. A path is a formula of age, so
/// time passes at no cost.
class Particles {
 public:
  static constexpr std::size_t capacity = 2048;

  /// `style` must outlive the particles. `drift` is added to each one's velocity.
  void emit(const ParticleStyle& style, glm::vec3 origin, int count = 1, glm::vec3 drift = {});
  void advance(float seconds) { clock_ += seconds; }
  void draw(DrawList& list) const;

 private:
  struct Particle {
    const ParticleStyle* style = nullptr;
    double born = 0;
    float lifetime = 0;
    float angle = 0;
    glm::vec3 origin{};
    glm::vec3 velocity{};

    glm::vec3 position(float age) const;
    void draw(float age, DrawList& list) const;
  };

  std::vector<Particle> pool_ = std::vector<Particle>(capacity);
  std::size_t next_ = 0;
  double clock_ = 0;
  Dice dice_{0};
};

}  // namespace cataclysm::render
