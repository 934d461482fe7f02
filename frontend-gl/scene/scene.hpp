#pragma once

#include <memory>
#include <optional>
#include <span>

#include <glm/vec2.hpp>

#include "art/atlas.hpp"
#include "render/camera.hpp"
#include "scene/preferences.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {

/// The lit 3D world, outside the tower or within it: it shows the game's state and turns its events
/// into light.
class Scene {
 public:
  /// Needs a current OpenGL context. `atlas` must outlive the scene.
  explicit Scene(const art::Atlas& atlas);
  ~Scene();

  /// Forgets all effects and snaps to `game`, for a new run or a jump in time.
  void reset(const Game& game);

  /// Until the next reset, the camera looks at `x` and not after the wizard. Call it after one.
  /// It does nothing inside the tower.
  void hold_camera_at(float x);

  /// The tile that the player points at inside the tower, to which the path is previewed.
  void point_at(std::optional<Tile> tile);

  /// Advances animation and the camera by `seconds`, which is 0 in a pause. Makes no OpenGL call.
  void update(const view::GameView& view, float seconds, glm::ivec2 framebuffer_size);

  /// Fills the default framebuffer, which needs a depth buffer, and leaves it bound.
  void draw(const view::GameView& view);

  /// High until it is set. Setting the same quality again costs nothing.
  void set_quality(Quality quality);
  void set_comfort(Comfort comfort);

  /// Whether the lowest quality has dropped to half the resolution, as it does in a raid whose
  /// frames would otherwise come slower than 30 a second.
  bool is_hurried() const;

  /// As of the latest update.
  const render::Camera& camera() const;
  /// For each of the game's raiders, how far from its true place it is shown, to stand clear.
  std::span<const glm::vec3> raider_offsets() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cataclysm::scene
