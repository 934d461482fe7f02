#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "render/draw_list.hpp"
#include "render/particles.hpp"
#include "scene/diorama/cast.hpp"
#include "scene/diorama/dressing.hpp"
#include "scene/diorama/trail.hpp"
#include "scene/preferences.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene::diorama {

/// One floor of the tower, and all that moves on it. It makes no OpenGL call: it only fills draw
/// lists.
class Diorama {
 public:
  /// Starts at rest, as `view` now stands.
  Diorama(const view::GameView& view, glm::ivec2 framebuffer_size);

  /// Whether this is still the floor to show. It is for as long as a fight is on screen.
  bool shows(const view::GameView& view) const;

  void set_comfort(Comfort comfort) { comfort_ = comfort; }
  void point_at(std::optional<Tile> tile) { pointed_at_ = tile; }
  void update(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size);
  /// Begins `list` afresh, and adds all but the cast, whose pictures need an atlas.
  void draw(render::DrawList& list, const view::GameView& view) const;

  const render::Camera& camera() const { return camera_; }
  const Plan& plan() const { return plan_; }
  const Dressing& dressing() const { return dressing_; }
  const Cast& cast() const { return cast_; }
  const Trail& trail() const { return trail_; }
  /// From 0 on the floor to 1 in a fight.
  float closeness() const { return staging_.closeness; }
  /// In seconds, for whatever moves by itself.
  float time() const { return static_cast<float>(clock_); }

 private:
  void follow(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size);
  void aim_camera(glm::ivec2 framebuffer_size);
  void react_to(const Event& event, const AscentRules& rules);
  void close_trapdoor(float seconds);
  void draw_triumph(render::DrawList& list) const;

  Plan plan_;
  Dressing dressing_;
  double clock_ = 0;
  Comfort comfort_;
  std::optional<Tile> pointed_at_;
  Trail trail_;
  Cast cast_;
  render::Particles particles_;
  render::Camera camera_;
  Staging staging_;
  /// The ground that the camera closes on. It trails behind the marks if one fight follows another.
  glm::vec3 stage_{};
  // Each of these runs from 0 to 1.
  float swoop_ = 0;
  float shake_ = 0;
  float trapdoor_ = 0;
  float triumph_ = 0;
};

}  // namespace cataclysm::scene::diorama
