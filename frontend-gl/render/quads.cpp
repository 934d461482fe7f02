#include "render/quads.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "render/motion.hpp"

namespace cataclysm::render {

void QuadLayer::begin(const Camera& camera) {
  quads_.clear();
  const glm::vec3 forward = glm::normalize(camera.target - camera.eye);
  right_ = glm::normalize(glm::cross(forward, {0, 1, 0}));
  up_ = glm::cross(right_, forward);
}

void QuadLayer::add(const std::array<glm::vec3, 4>& corners, TextureRegion region,
                    glm::vec4 colour) {
  quads_.push_back({{{corners[0], {region.min.x, region.max.y}, colour},
                     {corners[1], region.max, colour},
                     {corners[2], {region.max.x, region.min.y}, colour},
                     {corners[3], region.min, colour}}});
}

void SpriteLayer::sprite(const Sprite& sprite) {
  const auto corner = [&](float x, float y) {
    return sprite.anchor + right() * x + glm::vec3(0, y, 0);
  };
  add({corner(sprite.low.x, sprite.low.y), corner(sprite.high.x, sprite.low.y),
       corner(sprite.high.x, sprite.high.y), corner(sprite.low.x, sprite.high.y)},
      sprite.region, {sprite.flash, sprite.opacity});
}

void SpriteLayer::billboard(const Sprite& sprite, float angle) {
  const glm::vec3 along = right() * std::cos(angle) + up() * std::sin(angle);
  const glm::vec3 upward = up() * std::cos(angle) - right() * std::sin(angle);
  const auto corner = [&](float x, float y) { return sprite.anchor + along * x + upward * y; };
  add({corner(sprite.low.x, sprite.low.y), corner(sprite.high.x, sprite.low.y),
       corner(sprite.high.x, sprite.high.y), corner(sprite.low.x, sprite.high.y)},
      sprite.region, {sprite.flash, sprite.opacity});
}

void SpriteLayer::shadow(const Sprite& sprite, glm::vec3 slant) {
  const auto corner = [&](float x, float y) {
    return glm::vec3(sprite.anchor.x + x, 0, sprite.anchor.z) + slant * (sprite.anchor.y + y);
  };
  add({corner(sprite.low.x, sprite.low.y), corner(sprite.high.x, sprite.low.y),
       corner(sprite.high.x, sprite.high.y), corner(sprite.low.x, sprite.high.y)},
      sprite.region, {0, 0, 0, sprite.opacity});
}

void GlowLayer::billboard(GlowShape shape, glm::vec3 centre, glm::vec2 radii, Ink ink,
                          float angle) {
  const float cosine = std::cos(angle);
  const float sine = std::sin(angle);
  patch(shape, centre, (right() * cosine + up() * sine) * radii.x,
        (up() * cosine - right() * sine) * radii.y, ink);
}

void GlowLayer::decal(GlowShape shape, glm::vec3 centre, glm::vec2 radii, Ink ink) {
  patch(shape, centre, {radii.x, 0, 0}, {0, 0, -radii.y}, ink);
}

void GlowLayer::streak(GlowShape shape, glm::vec3 from, glm::vec3 to, float half_width, Ink ink) {
  patch(shape, (from + to) / 2.F, (to - from) / 2.F, across(to - from) * half_width, ink);
}

void GlowLayer::arc(glm::vec3 centre, glm::vec3 axis, glm::vec3 second_axis, float sweep,
                    float half_width, Ink ink) {
  constexpr float segments_per_radian = 8;
  const int segments = 1 + static_cast<int>(std::abs(sweep) * segments_per_radian);
  const auto edges_at = [&](int joint) {
    const float angle = sweep * static_cast<float>(joint) / static_cast<float>(segments);
    const glm::vec3 point = centre + axis * std::cos(angle) + second_axis * std::sin(angle);
    const glm::vec3 tangent = second_axis * std::cos(angle) - axis * std::sin(angle);
    const glm::vec3 side = across(tangent) * half_width;
    return std::array{point - side, point + side};
  };
  auto start = edges_at(0);
  for (int joint = 1; joint <= segments; ++joint) {
    const auto end = edges_at(joint);
    add({start[0], end[0], end[1], start[1]}, region_of(GlowShape::band), {ink.light, ink.cover});
    start = end;
  }
}

void GlowLayer::belt(glm::vec3 centre, glm::vec3 axis, glm::vec3 second_axis, float half_height,
                     Ink ink) {
  constexpr int segments = 32;
  const glm::vec3 rise(0, half_height, 0);
  glm::vec3 start = centre + axis;
  for (int joint = 1; joint <= segments; ++joint) {
    const float angle = full_turn * static_cast<float>(joint) / segments;
    const glm::vec3 end = centre + axis * std::cos(angle) + second_axis * std::sin(angle);
    add({start - rise, end - rise, end + rise, start + rise}, region_of(GlowShape::band),
        {ink.light, ink.cover});
    start = end;
  }
}

void GlowLayer::patch(GlowShape shape, glm::vec3 centre, glm::vec3 along, glm::vec3 across,
                      Ink ink) {
  along *= visible_share(shape);
  across *= visible_share(shape);
  add({centre - along - across, centre + along - across, centre + along + across,
       centre - along + across},
      region_of(shape), {ink.light, ink.cover});
}

glm::vec3 GlowLayer::across(glm::vec3 along) const {
  const glm::vec3 side = up() * glm::dot(along, right()) - right() * glm::dot(along, up());
  const float length = glm::length(side);
  return length > 0 ? side / length : up();
}

}  // namespace cataclysm::render
