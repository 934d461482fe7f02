#include "scene/camera_rig.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "view/game_view.hpp"

namespace cataclysm::scene {
namespace {

constexpr Framing wave_framing{.height = 20, .play_line = 0.68F};
/// It leaves the lowest part of the screen to the hand of cards.
constexpr Framing planning_framing{.height = 18.6F, .play_line = 0.65F};
/// Beyond the outermost plinths.
constexpr Length overview_margin = Length::whole(1);
constexpr float reframing_rate = 4;
constexpr float eye_height = 5.5F;
constexpr float eye_distance = 30;
/// The view rises once the wizard's feet are above this, which takes unusual rules.
constexpr float highest_feet = 8;

/// The camera goes this share of the wizard's way, which keeps the tower in view for longer.
constexpr float pursuit = 0.6F;
constexpr float pursuit_rate = 3.5F;
/// How far from the centre the wizard may rest, and may ever be, as shares of half the screen.
constexpr float resting_offset = 0.42F;
constexpr float greatest_offset = 0.75F;

constexpr float shake_reach = 0.22F;
constexpr float shake_decay_rate = 7;

}  // namespace

Framing framing_of(const Game& game) {
  if (!game.campaign()) {
    return {};
  }
  const Phase phase = game.state().phase;
  if (phase != Phase::dusk && phase != Phase::lull && phase != Phase::dawn &&
      phase != Phase::shop) {
    return wave_framing;
  }
  const Length tower = game.rules().field.tower_radius;
  Span span{-tower, tower};
  for (const Plinth& plinth : game.state().campaign.plinths) {
    span = {std::min(span.from, plinth.x - overview_margin),
            std::max(span.to, plinth.x + overview_margin)};
  }
  Framing framing = planning_framing;
  framing.overview = span;
  return framing;
}

CameraRig::CameraRig() {
  zoom(1);
  camera_.near_plane = 5;
  camera_.far_plane = 400;
  camera_.eye.z = eye_distance;
}

void CameraRig::follow(glm::vec2 wizard_feet, float seconds, glm::ivec2 framebuffer_size) {
  if (framebuffer_size.x > 0 && framebuffer_size.y > 0) {
    placed_ = placed_ && camera_.viewport == glm::vec2(framebuffer_size);
    camera_.viewport = framebuffer_size;
  }
  zoom(placed_ ? render::catch_up(reframing_rate, seconds) : 1);
  const auto near_wizard = [&](float x, float share) {
    const float slack = camera_.half_width_at(0) * share;
    return std::clamp(x, wizard_feet.x - slack, wizard_feet.x + slack);
  };
  const float goal = near_wizard(wizard_feet.x * pursuit, resting_offset);
  x_ += (goal - x_) * (placed_ ? render::catch_up(pursuit_rate, seconds) : 1);
  x_ = held_x_.value_or(near_wizard(x_, greatest_offset));
  placed_ = true;

  shake_ -= shake_ * render::catch_up(shake_decay_rate, seconds);
  shake_phase_ = std::fmod(shake_phase_ + seconds, render::full_turn);

  const float x = held_x_.value_or(glm::mix(x_, overview_x_, detachment_));
  const glm::vec2 pan = glm::vec2(x, std::max(wizard_feet.y - highest_feet, 0.F)) + shake_offset();
  camera_.eye = {pan.x, pan.y + eye_height, eye_distance};
  camera_.target = {pan.x, pan.y + height_ * (play_line_ - 0.5F), 0};
}

// The lens widens and the eye stays, so fog and all that was left out as unseen hold good.
void CameraRig::zoom(float share) {
  float height = framing_.height;
  if (const std::optional<Span>& span = framing_.overview) {
    const float width = view::to_float(span->to - span->from);
    height = std::max(height, width * camera_.viewport.y / camera_.viewport.x);
    overview_x_ = view::to_float(span->from) + width / 2;
  }
  height_ += (height - height_) * share;
  play_line_ += (framing_.play_line - play_line_) * share;
  detachment_ += ((framing_.overview ? 1.F : 0.F) - detachment_) * share;
  camera_.vertical_fov = 2 * std::atan(height_ / 2 / eye_distance);
}

void CameraRig::shake(float strength) {
  shake_ = std::max(shake_, strength);
}

glm::vec2 CameraRig::shake_offset() const {
  return glm::vec2(std::sin(shake_phase_ * 61), std::sin(shake_phase_ * 47)) * shake_ * shake_reach;
}

std::array<glm::vec3, 4> extreme_eyes(float z) {
  constexpr float widest_aspect = 32.F / 9;
  constexpr float highest_eye = 2 * eye_height;
  const float side = (eye_distance - z) / eye_distance * Framing().height / 2 * widest_aspect;
  const float lowest_eye = eye_height - shake_reach;
  return {{{-side, lowest_eye, eye_distance},
           {side, lowest_eye, eye_distance},
           {-side, highest_eye, eye_distance},
           {side, highest_eye, eye_distance}}};
}

}  // namespace cataclysm::scene
