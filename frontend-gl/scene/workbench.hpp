#pragma once

#include <glm/vec3.hpp>

#include "render/draw_list.hpp"
#include "render/particles.hpp"
#include "scene/mood.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// Where the day's work shows.
class Workbench {
 public:
  explicit Workbench(const Rules& rules);

  void update(const view::GameView& view, float seconds, render::Particles& particles);
  void draw(render::DrawList& list, const Mood& mood, float time) const;

 private:
  void celebrate(Work work, const view::GameView& view, render::Particles& particles);
  void draw_cauldron(render::DrawList& list, float life, float time) const;
  void draw_spellbook(render::DrawList& list, float life, float time) const;

  bool among_plinths_;
  glm::vec3 origin_;
  /// Each fades from 1 after its work.
  float boiling_ = 0;
  float reading_ = 0;
};

}  // namespace cataclysm::scene
