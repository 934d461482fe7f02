#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "art/atlas.hpp"
#include "render/draw_list.hpp"
#include "render/particles.hpp"
#include "scene/actors.hpp"
#include "scene/camera_rig.hpp"
#include "scene/preferences.hpp"
#include "scene/scenery.hpp"
#include "scene/siege/siege.hpp"
#include "scene/spells.hpp"
#include "scene/tower.hpp"
#include "scene/ward_reach.hpp"
#include "scene/ward_ring.hpp"
#include "scene/workbench.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// All of the scene that moves. It makes no OpenGL call: it only fills draw lists.
class World {
 public:
  /// Starts at rest, as `game` now stands.
  World(const Game& game, glm::ivec2 framebuffer_size);

  void set_comfort(Comfort comfort) { comfort_ = comfort; }
  void hold_camera_at(float x) { rig_.hold_at(x); }
  void update(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size);
  /// Begins `list` afresh, and adds all but the figures, whose pictures need an atlas.
  void draw(render::DrawList& list, const view::GameView& view) const;

  const render::Camera& camera() const { return rig_.camera(); }
  Mood mood() const { return scenery_.mood(); }
  const Site& site() const { return scenery_.site(); }
  const Actors& actors() const { return actors_; }
  /// In seconds, for whatever moves by itself.
  float time() const { return static_cast<float>(clock_); }

 private:
  double clock_ = 0;
  Comfort comfort_;
  Scenery scenery_;
  CameraRig rig_;
  render::Particles particles_;
  RuinedTower tower_;
  WardRing ward_ring_;
  WardReach ward_reach_;
  Workbench workbench_;
  Actors actors_;
  Spells spells_;
  /// Empty in Classic.
  std::optional<Siege> siege_;
};

}  // namespace cataclysm::scene
