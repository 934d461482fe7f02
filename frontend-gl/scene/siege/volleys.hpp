#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec3.hpp>

#include "render/draw_list.hpp"
#include "render/particles.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// What sentries and effects do in an instant, lingering to be seen.
class Volleys {
 public:
  enum class Shape : std::uint8_t { muzzle, ray, lightning, blast, ripple, gift, block };

  struct Trace {
    Shape shape{};
    glm::vec3 from{};
    glm::vec3 to{};
    render::Colour colour{};
    float size = 1;
    /// From 0 to 1.
    float progress = 0;
    int seed = 0;
  };

  void update(const view::GameView& view, float seconds, render::Particles& particles);
  void draw(render::DrawList& list) const;

 private:
  void add(Trace trace);
  void show(const SentryFired& fired, const Game& game, render::Particles& particles);
  void show(const EffectActed& acted, const view::GameView& view, render::Particles& particles);

  std::vector<Trace> traces_;
  std::uint16_t made_ = 0;
};

}  // namespace cataclysm::scene
