#pragma once

#include <vector>

#include "render/draw_list.hpp"
#include "render/particles.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// Spells on their way: bolts and their trails, Moon Ward's ring and Void Lance's beam.
class Spells {
 public:
  void update(const view::GameView& view, float seconds, render::Particles& particles);
  void draw(render::DrawList& list, const view::GameView& view, float time) const;

 private:
  /// A spell that acts at once, and lingers only to be seen.
  struct Afterimage {
    SpellCast cast;
    /// From 0 to 1.
    float progress = 0;
  };

  void trail_bolts(const view::GameView& view, float seconds, render::Particles& particles);

  std::vector<Afterimage> afterimages_;
  /// The part of a puff that each bolt's trail is still owed.
  float owed_puffs_ = 0;
  /// Each bolt sheds a cinder when this passes 1.
  float cinder_clock_ = 0;
};

}  // namespace cataclysm::scene
