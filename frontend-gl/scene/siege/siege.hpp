#pragma once

#include <span>

#include <glm/vec3.hpp>

#include "render/draw_list.hpp"
#include "render/particles.hpp"
#include "scene/siege/boss_show.hpp"
#include "scene/siege/sentries.hpp"
#include "scene/siege/volleys.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// All that Campaign adds to the field, but for what shows on the figures themselves.
class Siege {
 public:
  /// `game` must be Campaign's. What lasts follows from its state, so any moment will do.
  explicit Siege(const Game& game);

  void update(const view::GameView& view, float seconds, render::Particles& particles);
  /// `offsets` says how far each raider is shown from its true place.
  void draw(render::DrawList& list, const view::GameView& view, std::span<const glm::vec3> offsets,
            float time) const;

 private:
  Sentries sentries_;
  Volleys volleys_;
  BossShow boss_;
  /// How brightly empty plinths ask for a card, from 0 to 1.
  float invitation_;
};

}  // namespace cataclysm::scene
