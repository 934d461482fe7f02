#include "app/pointing.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "scene/diorama/framing.hpp"
#include "ui/ascent/plan.hpp"

namespace cataclysm::app {
namespace {

/// What stands on a tile, in world units.
struct Upright {
  float half_width;
  float height;
};

constexpr Upright ladder{0.7F, 3.6F};
constexpr Upright find{0.75F, 1.3F};
/// From the centre of a tile, so most of a wall counts as the corridor beside it.
constexpr float near_miss = 1.3F * scene::tile_side;

/// Measures from a pixel to the things of a floor, in world units at the thing's distance.
class Ruler {
 public:
  Ruler(const render::Camera& camera, glm::vec2 pixel) : camera_(camera), pixel_(pixel) {}

  /// To the line that rises `height` from the centre of `tile`.
  float to(Tile tile, float height = 0) const {
    const glm::vec3 centre = scene::on_floor({tile.x, tile.y});
    const glm::vec2 foot = camera_.to_pixel(centre);
    const glm::vec2 rise = camera_.to_pixel(centre + glm::vec3(0, height, 0)) - foot;
    const float along =
        height > 0 ? std::clamp(glm::dot(pixel_ - foot, rise) / glm::dot(rise, rise), 0.F, 1.F) : 0;
    const float unit = glm::distance(foot, camera_.to_pixel(centre + glm::vec3(1, 0, 0)));
    return glm::distance(pixel_, foot + rise * along) / unit;
  }

  bool touches(Tile tile, const Upright& thing) const {
    return to(tile, thing.height) < thing.half_width;
  }

 private:
  render::Camera camera_;
  glm::vec2 pixel_;
};

std::optional<Tile> nearest_open(const TileSet& open, const Ruler& ruler) {
  std::optional<Tile> nearest;
  float least = near_miss;
  for (const Tile tile : open.tiles()) {
    if (const float gap = ruler.to(tile); gap < least) {
      nearest = tile;
      least = gap;
    }
  }
  return nearest;
}

}  // namespace

std::optional<Tile> tile_meant(const AscentView& view, glm::vec2 pixel, glm::vec2 viewport) {
  const render::Camera camera = scene::floor_camera(view.open(), viewport);
  const Ruler ruler(camera, pixel);
  for (const Loot& loot : view.finds()) {
    if (ruler.touches(loot.tile, find)) {
      return loot.tile;
    }
  }
  if (ruler.touches(view.ladder(), ladder)) {
    return view.ladder();
  }
  const std::optional<Tile> under = scene::tile_under(camera, pixel);
  return under && view.open().contains(*under) ? under : nearest_open(view.open(), ruler);
}

std::optional<Tile> tile_pointed_at(const ui::Context& context, const Game& game) {
  const bool walks = context.screen == ui::Screen::playing && game.state().phase == Phase::floor &&
                     !context.bout && !context.viewing;
  if (!walks || !context.pointer || context.size().x <= 0 || context.size().y <= 0) {
    return std::nullopt;
  }
  const ui::Layout layout(context);
  if (ui::ClimbPlan(context, layout, game).covers(*context.pointer / layout.scale)) {
    return std::nullopt;
  }
  return tile_meant(game.ascent().value(), *context.pointer, context.size());
}

}  // namespace cataclysm::app
