#include "scene/diorama/framing.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include "view/game_view.hpp"

namespace cataclysm::scene {
namespace {

constexpr glm::vec3 toward_eye{0, 0.8F, 0.6F};
constexpr float field_of_view = 0.5F;
constexpr float distance_per_unit = 2.3F;
constexpr float half_gap = 1.4F;

}  // namespace

render::Camera floor_camera(const TileSet& open, glm::vec2 viewport) {
  glm::vec2 low(floor_side);
  glm::vec2 high(0);
  for (const Tile tile : open.tiles()) {
    low = glm::min(low, glm::vec2(tile.x, tile.y));
    high = glm::max(high, glm::vec2(tile.x, tile.y));
  }
  const glm::vec3 middle = on_floor((low + high) / 2.F);
  const glm::vec3 extent = on_floor(high - low + 2.F);
  const float distance = glm::max(extent.x, extent.z) * distance_per_unit;
  return {.eye = middle + toward_eye * distance,
          .target = middle,
          .vertical_fov = field_of_view,
          .viewport = viewport};
}

std::optional<Tile> tile_under(const render::Camera& camera, glm::vec2 pixel) {
  const glm::vec2 share = pixel / camera.viewport;
  const glm::vec4 far = glm::inverse(camera.projection() * camera.view()) *
                        glm::vec4(share.x * 2 - 1, 1 - share.y * 2, 0, 1);
  const glm::vec3 ray = glm::vec3(far) / far.w - camera.eye;
  if (!(ray.y < 0)) {
    return std::nullopt;
  }
  const glm::vec3 ground = (camera.eye - ray * (camera.eye.y / ray.y)) / tile_side;
  const glm::vec2 place =
      glm::clamp(glm::round(glm::vec2(ground.x, ground.z)), glm::vec2(-1), glm::vec2(floor_side));
  const Tile tile{static_cast<std::int32_t>(place.x), static_cast<std::int32_t>(place.y)};
  return is_on_floor(tile) ? std::optional(tile) : std::nullopt;
}

Marks marks_for(const view::Bout& bout, const TileSet& /*open*/) {
  const glm::vec3 middle =
      on_floor((view::to_vec(bout.climber_at) + view::to_vec(bout.foe_at)) / 2.F);
  const glm::vec3 apart(half_gap, 0, 0);
  return {middle - apart, middle + apart};
}

}  // namespace cataclysm::scene
