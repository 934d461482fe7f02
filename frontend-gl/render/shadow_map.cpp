#include "render/shadow_map.hpp"

#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>

namespace cataclysm::render {
namespace {

// The space in which shadows fall.
constexpr float back = -13;
constexpr float front = 17;
constexpr float bottom = -6;
constexpr float top = 18;

/// The map is this much wider than the view, and so serves until the camera has gone as far.
constexpr float slack = 3;
/// A light that has turned less than this, in radians, throws the same shadows to the eye.
constexpr float least_turn = 0.004F;

/// Slides each point along the light's ray onto the ground, and keeps its height as z.
glm::mat4 onto_ground(const DistantLight& light) {
  const glm::vec3 slant = light.shadow_slant();
  return {{1, 0, 0, 0}, {slant.x, slant.z, 1, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}};
}

}  // namespace

ShadowMap::ShadowMap(const Effort& effort)
    : target_(TargetKind::shadow, effort.shadow_map_size),
      interval_(effort.shadow_interval),
      age_(interval_) {
  if (!effort.hdr) {
    target_.bind_texture(0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
}

bool ShadowMap::cover(const Area& area, const DrawList& list) {
  const glm::mat4 projection =
      glm::ortho(area.low.x, area.high.x, area.low.y, area.high.y, -top, -bottom) *
      onto_ground(list.atmosphere.backlight);
  if (age_ == 0 && projection == projection_ && list.clearing == clearing_) {
    return false;
  }
  age_ = 0;
  projection_ = projection;
  clearing_ = list.clearing;
  return true;
}

bool ShadowMap::follow(const DrawList& list) {
  if (list.still_shadows) {
    return cover(*list.still_shadows, list);
  }
  const DistantLight& light = list.atmosphere.backlight;
  const float half_width = list.camera.half_width_at(back) + slack;
  const bool serves = ++age_ < interval_ && half_width == half_width_ &&
                      std::abs(list.camera.eye.x - centre_) < slack &&
                      glm::distance(light.direction, light_) < least_turn;
  if (serves) {
    return false;
  }
  // It moves by whole texels, or the shadows' edges would crawl.
  const float texel = 2 * half_width / static_cast<float>(target_.size().x);
  centre_ = std::round(list.camera.eye.x / texel) * texel;
  half_width_ = half_width;
  light_ = light.direction;
  age_ = 0;
  projection_ = glm::ortho(centre_ - half_width, centre_ + half_width, back, front, -top, -bottom) *
                onto_ground(light);
  return true;
}

}  // namespace cataclysm::render
