#include "scene/camera_rig.hpp"

#include <algorithm>
#include <cmath>

#include "render/motion.hpp"

namespace cataclysm::scene {
namespace {

/// Of the play plane: eight wizards.
constexpr float height_seen = 17.6F;
/// How far down the screen the ground line lies.
constexpr float play_line = 0.68F;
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

CameraRig::CameraRig() {
  camera_.vertical_fov = 2 * std::atan(height_seen / 2 / eye_distance);
  camera_.near_plane = 5;
  camera_.far_plane = 400;
  camera_.eye.z = eye_distance;
}

void CameraRig::follow(glm::vec2 wizard_feet, float seconds, glm::ivec2 framebuffer_size) {
  if (framebuffer_size.x > 0 && framebuffer_size.y > 0) {
    placed_ = placed_ && camera_.viewport == glm::vec2(framebuffer_size);
    camera_.viewport = framebuffer_size;
  }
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

  const glm::vec2 pan = glm::vec2(x_, std::max(wizard_feet.y - highest_feet, 0.F)) + shake_offset();
  camera_.eye = {pan.x, pan.y + eye_height, eye_distance};
  camera_.target = {pan.x, pan.y + height_seen * (play_line - 0.5F), 0};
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
  const float side = (eye_distance - z) / eye_distance * height_seen / 2 * widest_aspect;
  const float lowest_eye = eye_height - shake_reach;
  return {{{-side, lowest_eye, eye_distance},
           {side, lowest_eye, eye_distance},
           {-side, highest_eye, eye_distance},
           {side, highest_eye, eye_distance}}};
}

}  // namespace cataclysm::scene
