#pragma once

#include "cataclysm/game.hpp"

#include "render/draw_list.hpp"

namespace cataclysm::scene {

/// The ring of runes that turns around the tower.
class WardRing {
 public:
  explicit WardRing(const Game& game);

  void update(const Game& game, float seconds);
  void draw(render::DrawList& list, const Rules& rules, float time) const;

  /// From 0 with no ward toward 1, which it never reaches, as ward has no ceiling.
  float brightness() const { return brightness_; }

 private:
  float brightness_;
  /// In Campaign, how many more rings a great ward has raised over the first. It may be a fraction.
  float tiers_;
  /// Fades from 1 after the ward has changed.
  float flare_ = 0;
  Points ward_;
};

}  // namespace cataclysm::scene
