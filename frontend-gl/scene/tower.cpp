#include "scene/tower.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/fire.hpp"
#include "scene/palette.hpp"
#include "scene/particle_styles.hpp"
#include "scene/smoulder.hpp"
#include "scene/tower_models.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {
namespace {

using render::GlowShape;

constexpr float clearance = 0.9F;
/// In shares of full integrity each second.
constexpr float crumble_speed = 0.6F;
constexpr float rebuild_speed = 0.25F;
constexpr float flight_seconds = 0.9F;
constexpr float gleam_seconds = 0.9F;
constexpr float dying_seconds = 1.3F;
constexpr float heart_clearance = 1;
/// How far below a breach one can see into the tower.
constexpr float open_depth = 0.7F;
/// A wall this high hides the rubble within it.
constexpr float heap_hidden_by = 3;
/// Cosines of a block's bearing, between which it is seen from the side.
constexpr float face_on = 0.3F;
constexpr float farthest_seen = -0.7F;

float integrity_share(const Game& game) {
  const float full = view::to_float(game.max().tower);
  return full > 0 ? std::max(view::to_float(game.state().tower.integrity), 0.F) / full : 0;
}

}  // namespace

glm::vec3 tower_foot(const Rules& rules) {
  return {0, 0, -view::to_float(rules.field.tower_radius) - clearance};
}

RuinedTower::RuinedTower(const Game& game)
    : batched_(game.campaign().has_value()),
      foot_(tower_foot(game.rules())),
      foot_radius_(view::to_float(game.rules().field.tower_radius)),
      pieces_(lay_masonry(foot_radius_)),
      shown_(integrity_share(game)),
      alive_(shown_ > 0 ? 1 : 0),
      heart_height_(summit()) {
  for (const Piece& piece : pieces_) {
    motions_.push_back({.displaced = shown_ > piece.needs ? 0.F : 1.F});
  }
}

void RuinedTower::update(const Game& game, float seconds, render::Particles& particles) {
  const float share = integrity_share(game);
  shown_ =
      render::approach(shown_, share, (share < shown_ ? crumble_speed : rebuild_speed) * seconds);
  alive_ = render::approach(alive_, share > 0 ? 1 : 0, seconds / dying_seconds);
  heart_height_ += (summit() - heart_height_) * render::catch_up(2, seconds);
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    move(index, seconds, particles);
  }
}

void RuinedTower::move(std::size_t index, float seconds, render::Particles& particles) {
  const Piece& piece = pieces_[index];
  Motion& motion = motions_[index];
  const float goal = shown_ > piece.needs ? 0 : 1;
  motion.gleam = std::max(motion.gleam - seconds / gleam_seconds, 0.F);
  if (motion.displaced == goal || seconds <= 0) {
    return;
  }
  if (motion.displaced == 0) {
    particles.emit(styles::dust_cloud, foot_ + piece.standing.position);
  }
  motion.displaced = render::approach(motion.displaced, goal, seconds / flight_seconds);
  if (goal == 0) {
    motion.gleam = 1;
  } else if (motion.displaced == 1 && !piece.floats) {
    particles.emit(styles::dust_cloud, foot_ + piece.fallen.position);
  }
}

std::size_t RuinedTower::standing() const {
  return static_cast<std::size_t>(std::count_if(
      motions_.begin(), motions_.end(), [](Motion motion) { return motion.displaced == 0; }));
}

float RuinedTower::summit() const {
  float height = 0;
  for (const Piece& piece : pieces_) {
    height = std::max(height, shown_ > piece.needs ? piece.standing.position.y : 0);
  }
  return height;
}

/// Up to here no block of the wall is out of its place.
float RuinedTower::whole_height() const {
  float height = summit();
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    if (pieces_[index].leaves_rubble && motions_[index].displaced > 0) {
      height = std::min(height, pieces_[index].standing.position.y);
    }
  }
  return height;
}

/// Whether its rubble lies inside the tower or behind it.
bool RuinedTower::lies_hidden(const Piece& piece) const {
  const glm::vec3 rest = piece.fallen.position;
  return !piece.floats && std::abs(rest.x) < foot_radius_ * 0.6F && rest.z < foot_radius_ * 0.4F;
}

void RuinedTower::draw(render::DrawList& list, float time) const {
  // Where the wall is whole, its far side is hidden and its near side shows only faces.
  const float closed_below = whole_height() - open_depth;
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    const Piece& piece = pieces_[index];
    const bool closed_in = piece.leaves_rubble && piece.standing.position.y < closed_below;
    const float frontness = std::cos(piece.standing.angles.y);
    if (motions_[index].displaced == 1 && closed_below > heap_hidden_by && lies_hidden(piece)) {
      continue;
    }
    if (!closed_in) {
      draw_piece(list, index, piece.mesh, time);
    } else if (frontness > farthest_seen) {
      draw_piece(list, index, frontness > face_on ? MeshId::block_face : piece.mesh, time);
    }
  }
  draw_foundation(list, time);
  draw_heart(list, time);
  if (alive_ < 1) {
    draw_smoulder(list, foot_, foot_radius_, 1 - alive_, time);
  }
}

render::Pose RuinedTower::lost_pose(const Piece& piece, float time) const {
  render::Pose pose = piece.fallen;
  if (piece.floats) {
    const glm::vec3 home = piece.standing.position;
    const float phase = piece.fallen.angles.y * 9;
    const float bearing = phase * 3 + time * 0.12F;
    const float distance = foot_radius_ * 0.7F + 1.2F + 0.45F * std::sin(phase);
    const glm::vec3 aloft(distance * std::sin(bearing),
                          home.y + 0.5F + 0.2F * std::sin(time * 0.7F + phase),
                          distance * std::cos(bearing));
    pose.position = glm::mix(aloft, pose.position, (1 - alive_) * (1 - alive_));
    pose.scale *= 1 - 0.25F * alive_;
    pose.angles.z += 0.4F * std::sin(time * 0.4F + phase) * alive_;
  }
  return pose;
}

void RuinedTower::draw_piece(render::DrawList& list, std::size_t index, MeshId mesh,
                             float time) const {
  const Piece& piece = pieces_[index];
  const Motion motion = motions_[index];
  const render::Pose lost = lost_pose(piece, time);
  const float way = motion.displaced;
  render::Pose pose{
      foot_ + glm::mix(piece.standing.position, lost.position, glm::vec3(way, way * way, way)),
      glm::mix(piece.standing.scale, lost.scale, way),
      glm::mix(piece.standing.angles, lost.angles, way)};
  if (pose.scale.x <= 0) {
    return;
  }
  if (piece.mesh == MeshId::banner) {
    pose.angles += glm::vec3(-0.1F, 0, 0.025F * std::sin(time * 1.4F));
  }
  const float gleam = motion.gleam * motion.gleam;
  place_fitting(list, mesh, pose,
                {piece.tint * (1.F + palette::gold * gleam),
                 piece.shine * alive_ * (1 - way) + gleam * 0.22F},
                batched_ && mesh == MeshId::banner);
}

void RuinedTower::draw_foundation(render::DrawList& list, float time) const {
  const float width = foot_radius_ / model_foot_radius;
  const glm::vec3 scale(width, 1, width);
  const float wreck = (1 - alive_) * (1 - alive_);
  place(list, MeshId::foundation, {foot_, scale});
  place_fitting(
      list, MeshId::gate,
      {foot_ - glm::vec3(0, 0.9F * wreck, 0), scale, glm::vec3(-0.22F, 0.25F, 0.42F) * wreck},
      {.shine = alive_}, batched_);
  for (const float side : {-1.F, 1.F}) {
    const glm::vec3 mouth = foot_ + brazier_mouth * scale * glm::vec3(side, 1, 1);
    draw_fire(list, mouth, 0.75F * alive_, time + side);
  }
  const glm::vec3 porch = foot_ + glm::vec3(0, brazier_mouth.y, foot_radius_ + 1.3F);
  list.lights.push_back({porch, 5.5F, palette::ember * 2.6F * alive_ * list.flicker(time, 0)});
}

void RuinedTower::draw_heart(render::DrawList& list, float time) const {
  const float hover = heart_height_ + heart_clearance + 0.15F * std::sin(time * 1.1F);
  const glm::vec3 centre = foot_ + glm::vec3(0, glm::mix(2.5F, hover, alive_), 0);
  const float power = (0.15F + 0.85F * alive_) * (1 + 0.12F * std::sin(time * 2));
  place_fitting(list, MeshId::heart,
                {centre, glm::vec3(0.85F), {0, time * 0.5F * alive_, 0.7F * (1 - alive_)}},
                {.shine = power}, batched_);
  list.afar.billboard(GlowShape::halo, centre, glm::vec2(3), {palette::arcane * 0.35F * power});
  list.afar.streak(GlowShape::halo, centre - glm::vec3(0, 6, 0), centre + glm::vec3(0, 6, 0), 0.7F,
                   {palette::arcane * 0.5F * alive_});
  list.lights.push_back({centre + glm::vec3(0.5F, -1.2F, 0.8F), 7,
                         (palette::pale_arcane + palette::arcane) * 2.4F * power});
}

}  // namespace cataclysm::scene
