#include "scene/diorama/framing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "view/game_view.hpp"

namespace cataclysm::scene {
namespace {

constexpr float field_of_view = 0.38F;
constexpr float near_plane = 4;
constexpr float far_plane = 400;

/// The floor's camera looks down by 50 degrees.
constexpr glm::vec3 ahead{0, -0.766044F, -0.642788F};
constexpr glm::vec3 upward{0, 0.642788F, -0.766044F};
/// A tiny floor is shown no closer than this, and any fits from the farthest.
constexpr float nearest = 44;
constexpr float farthest = 250;
/// What shows of the ladder above the middle of its tile, and of the walls beside and before it.
constexpr float figure_height = 3.7F;
constexpr float tile_margin = tile_side / 2 + 0.6F;

// What the HUD covers, as shares of the screen.
constexpr glm::vec2 left_panel{0.25F, 0.27F};
constexpr glm::vec2 right_panel{0.18F, 0.15F};
constexpr float bottom_strip = 0.13F;
constexpr float screen_margin = 0.02F;

constexpr float half_gap = 1.75F;
constexpr glm::vec3 toward_fight_eye{0, 0.42F, 0.9075F};
constexpr float fight_distance = 21;
/// The fighters stand this far below the middle of the picture.
constexpr float fight_aim_height = 0.85F;
/// A narrower screen draws back, to show as much to each side.
constexpr float narrowest_fight_aspect = 1.5F;

/// Fits the open tiles into what the HUD leaves. It measures to the right, `upward` and `ahead`.
class Fitter {
 public:
  Fitter(const TileSet& open, float aspect)
      : lens_(glm::vec2(aspect, 1) * std::tan(field_of_view / 2)) {
    for (const Tile tile : open.tiles()) {
      for (const Heading side : {Heading::west, Heading::east}) {
        if (end_of_row(open, tile, side)) {
          add_corners(tile, side == Heading::west ? -tile_margin : tile_margin);
        }
      }
    }
    if (points_.empty()) {
      add_corners({}, 0);
    }
  }

  /// The nearest eye that fits them, in the world.
  glm::vec3 best_eye() const {
    constexpr int halvings = 12;
    float too_near = nearest;
    float distance = farthest;
    for (int step = 0; step < halvings; ++step) {
      const float tried = (too_near + distance) / 2;
      (eye_at(tried, 0) ? distance : too_near) = tried;
    }
    const glm::vec3 fallback = middle() - glm::vec3(0, 0, distance);
    const glm::vec3 eye = eye_at(distance, 0.5F).value_or(eye_at(distance, 0).value_or(fallback));
    return glm::vec3(eye.x, 0, 0) + upward * eye.y + ahead * eye.z;
  }

 private:
  static constexpr float endless = std::numeric_limits<float>::max();

  static bool end_of_row(const TileSet& open, Tile tile, Heading side) {
    for (tile = beside(tile, side); is_on_floor(tile); tile = beside(tile, side)) {
      if (open.contains(tile)) {
        return false;
      }
    }
    return true;
  }

  void add_corners(Tile tile, float aside) {
    const glm::vec3 ground = on_floor(glm::vec2(tile.x, tile.y)) + glm::vec3(aside, 0, 0);
    for (const glm::vec3 point :
         {ground + upward * figure_height, ground + glm::vec3(0, 0, tile_margin)}) {
      points_.push_back({point.x, glm::dot(point, upward), glm::dot(point, ahead)});
      low_ = glm::min(low_, points_.back());
      high_ = glm::max(high_, points_.back());
    }
  }

  glm::vec3 middle() const { return (low_ + high_) / 2.F; }

  /// `lift` is the share of any spare height that is left below the floor.
  std::optional<glm::vec3> eye_at(float distance, float lift) const {
    glm::vec3 eye = middle() - glm::vec3(0, 0, distance);
    const auto half_view = [&](glm::vec3 point) { return lens_ * (point.z - eye.z); };
    float lowest = -endless;
    float highest = endless;
    for (const glm::vec3 point : points_) {
      lowest = std::max(lowest, point.y - half_view(point).y * (1 - 2 * screen_margin));
      highest = std::min(highest, point.y + half_view(point).y * (1 - 2 * bottom_strip));
    }
    eye.y = glm::mix(highest, lowest, lift);

    float leftmost = -endless;
    float rightmost = endless;
    for (const glm::vec3 point : points_) {
      const float down = (1 - (point.y - eye.y) / half_view(point).y) / 2;
      const auto clear_of = [&](glm::vec2 panel) {
        return half_view(point).x * (1 - 2 * (down < panel.y ? panel.x : screen_margin));
      };
      leftmost = std::max(leftmost, point.x - clear_of(right_panel));
      rightmost = std::min(rightmost, point.x + clear_of(left_panel));
    }
    if (lowest > highest || leftmost > rightmost) {
      return std::nullopt;
    }
    eye.x = std::clamp(eye.x, leftmost, rightmost);
    return eye;
  }

  /// Half of what is seen at a depth of one.
  glm::vec2 lens_;
  /// Two for each end of each row.
  BoundedVector<glm::vec3, std::size_t{4} * floor_side> points_;
  glm::vec3 low_{endless};
  glm::vec3 high_{-endless};
};

render::Camera looking(glm::vec3 eye, glm::vec3 target, glm::vec2 viewport) {
  return {eye, target, field_of_view, near_plane, far_plane, viewport};
}

float aspect_of(glm::vec2 viewport) {
  return std::max(viewport.x, 1.F) / std::max(viewport.y, 1.F);
}

/// The tile that is fewest steps from `met`, counting a wall in a fighter's place as a long way.
Tile stage_near(const TileSet& open, Tile met) {
  constexpr std::int32_t steps_per_wall = 2;
  if (!open.contains(met)) {
    return met;
  }
  const StepCounts steps(open, met);
  const auto cost_of = [&](Tile tile) {
    std::int32_t cost = steps.to(tile).value_or(floor_side);
    for (const Heading side : {Heading::west, Heading::east}) {
      cost += open.contains(beside(tile, side)) ? 0 : steps_per_wall;
    }
    return cost;
  };
  Tile best = met;
  for (const Tile tile : open.tiles()) {
    best = cost_of(tile) < cost_of(best) ? tile : best;
  }
  return best;
}

}  // namespace

render::Camera floor_camera(const TileSet& open, glm::vec2 viewport) {
  const glm::vec3 eye = Fitter(open, aspect_of(viewport)).best_eye();
  return looking(eye, eye - ahead * (eye.y / ahead.y), viewport);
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

Marks marks_for(const view::Bout& bout, const TileSet& open) {
  const Tile stage = stage_near(open, tile_at(bout.climber_at));
  const glm::vec3 middle = on_floor(glm::vec2(stage.x, stage.y));
  const glm::vec3 apart(half_gap, 0, 0);
  return {middle - apart, middle + apart};
}

render::Camera fight_camera(glm::vec3 stage, glm::vec2 viewport) {
  const float distance =
      fight_distance * std::max(narrowest_fight_aspect / aspect_of(viewport), 1.F);
  const glm::vec3 target = stage + glm::vec3(0, fight_aim_height, 0);
  return looking(target + toward_fight_eye * distance, target, viewport);
}

render::Camera swoop(const render::Camera& from, const render::Camera& to, float share) {
  if (share <= 0) {
    return from;
  }
  // The picture grows at an even rate, and the target keeps in step with the distance.
  const float far = glm::distance(from.eye, from.target);
  const float near = glm::distance(to.eye, to.target);
  const float distance = far * std::pow(near / far, share);
  const float covered = far > near + 1 ? (far - distance) / (far - near) : share;
  const glm::vec3 target = glm::mix(from.target, to.target, covered);
  const glm::vec3 back =
      glm::mix((from.eye - from.target) / far, (to.eye - to.target) / near, share);
  return looking(target + glm::normalize(back) * distance, target, to.viewport);
}

}  // namespace cataclysm::scene
