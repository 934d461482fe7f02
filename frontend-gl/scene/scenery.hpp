#pragma once

#include "cataclysm/game.hpp"

#include "render/draw_list.hpp"
#include "scene/mood.hpp"
#include "scene/site.hpp"

namespace cataclysm::scene {

/// The place and the hour. The light follows the phase, and a new map fades in from black.
class Scenery {
 public:
  explicit Scenery(const Game& game);

  void update(const Game& game, float seconds);
  /// The light, the land's glows and weather, and the terrain.
  void draw(render::DrawList& list, float time) const;
  /// The fade. It covers all that is in the list so far.
  void draw_veil(render::DrawList& list) const;

  const Site& site() const { return site_; }
  Mood mood() const;

 private:
  Site site_;
  Mood mood_;
  /// How dark the fade is, from 0 to 1.
  float veil_ = 0;
};

}  // namespace cataclysm::scene
