#pragma once

#include "cataclysm/game.hpp"

#include "render/draw_list.hpp"

namespace cataclysm::scene {

/// While Moon Ward is chosen in a raid, a ghost of its dome shows how far it will reach.
class WardReach {
 public:
  explicit WardReach(const Game& game);

  void update(const Game& game, float seconds);
  void draw(render::DrawList& list, const Rules& rules, float time) const;

  /// 0 while it is hidden, and 1 while a cast would hit someone.
  float strength() const { return strength_; }

 private:
  float strength_;
};

}  // namespace cataclysm::scene
