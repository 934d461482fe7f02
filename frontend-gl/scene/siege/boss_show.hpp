#pragma once

#include <cstdint>
#include <optional>

#include <glm/vec3.hpp>

#include "render/draw_list.hpp"
#include "render/particles.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// A boss's entry, its warnings, what comes of each, and its end.
class BossShow {
 public:
  /// Rings that spread from where a boss has come or gone.
  struct Herald {
    glm::vec3 at{};
    render::Colour colour{};
    float progress = 0;
  };

  /// An attack that has landed or been answered.
  struct Aftermath {
    BossAttacked attack;
    float progress = 0;
  };

  explicit BossShow(const Game& game);

  void update(const view::GameView& view, float seconds, render::Particles& particles);
  void draw(render::DrawList& list, const view::GameView& view, float time) const;

 private:
  void hear(const Event& event, const view::GameView& view, render::Particles& particles);

  std::optional<Herald> herald_;
  std::optional<Aftermath> aftermath_;
  /// Of an eclipse, from 0 to 1, and the place of its shelter.
  float darkness_ = 0;
  float shelter_ = 0;
  /// The aimed spells that had hit it by the last frame.
  std::int32_t hits_ = 0;
};

}  // namespace cataclysm::scene
