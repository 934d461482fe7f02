#pragma once

#include <cstddef>
#include <vector>

#include <glm/vec3.hpp>

#include "cataclysm/game.hpp"

#include "render/draw_list.hpp"
#include "render/particles.hpp"
#include "scene/masonry.hpp"

namespace cataclysm::scene {

/// The middle of the tower's foot: set back, so that figures walk in front of it.
glm::vec3 tower_foot(const Rules& rules);

/// The tower, whose blocks fall as it loses integrity and fly back as it is rebuilt.
class RuinedTower {
 public:
  explicit RuinedTower(const Game& game);

  void update(const Game& game, float seconds, render::Particles& particles);
  void draw(render::DrawList& list, float time) const;

  /// How many pieces are in their places.
  std::size_t standing() const;

 private:
  struct Motion {
    /// From 0 in its place to 1 where it ends up when lost.
    float displaced = 0;
    /// Fades from 1 after it has been put back.
    float gleam = 0;
  };

  void move(std::size_t index, float seconds, render::Particles& particles);
  float summit() const;
  float whole_height() const;
  bool lies_hidden(const Piece& piece) const;
  render::Pose lost_pose(const Piece& piece, float time) const;
  void draw_piece(render::DrawList& list, std::size_t index, MeshId mesh, float time) const;
  void draw_heart(render::DrawList& list, float time) const;
  void draw_foundation(render::DrawList& list, float time) const;

  bool batched_;
  glm::vec3 foot_;
  float foot_radius_;
  std::vector<Piece> pieces_;
  std::vector<Motion> motions_;
  /// The share of full integrity that is shown. It trails the game's, so pieces go one by one.
  float shown_;
  /// Falls from 1 to 0 in the collapse, and takes the tower's fires and magic with it.
  float alive_;
  float heart_height_;
};

}  // namespace cataclysm::scene
