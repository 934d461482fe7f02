#include "scene/masonry.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <tuple>

#include <glm/common.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene {
namespace {

using render::Dice;
using render::full_turn;

constexpr int courses = 21;
constexpr float course_height = 0.5F;
constexpr float plinth_height = 0.3F;
constexpr float block_width = 0.85F;
constexpr float wall_thickness = 0.55F;
constexpr int belt_course = 6;
/// The parapet overhangs from this course up, and the last course is its merlons.
constexpr int parapet_course = courses - 3;
/// The wall crumbles this much later at its strongest bearing than at its weakest, in height.
constexpr float breach_depth = 4.6F;
constexpr float strongest_bearing = -2.0F;
/// This share of the pieces outlasts even the collapse, and this share is beyond repair.
constexpr float stump_share = 0.02F;
constexpr float ruined_share = 0.003F;

/// This share, the walls around the door, stands for as long as any integrity is left.
constexpr float core_share = 0.3F;
constexpr float heap_height = 2.7F;

enum MasonrySeeds : std::uint8_t { course_seed = 30, fallen_stone_seed, wall_lichen_seed };

/// A place on the wall. A bearing of zero faces the viewer.
struct WallSpot {
  float bearing = 0;
  float height = 0;
};

constexpr std::array windows{WallSpot{-0.5F, 5.4F}, WallSpot{0.05F, 7.7F}, WallSpot{-1.1F, 7.4F}};
constexpr WallSpot banner{0.45F, 6.3F};
constexpr std::array buttress_bearings{-2.5F, -1.25F, 1.25F, 2.5F};

/// Lichen creeps up the wall in patches.
render::Colour weathered_stone(WallSpot spot) {
  constexpr int patches = 7;
  const glm::vec2 point(spot.bearing / full_turn * patches, spot.height * 0.45F);
  const float growth = render::tiled_noise(point, patches, wall_lichen_seed) - 0.025F * spot.height;
  return glm::mix(palette::stone.albedo, palette::lichen.albedo * 1.4F,
                  render::smooth_ramp(0.35F, 0.6F, growth) * 0.55F);
}

/// Lays pieces with `needs` holding their frailty: the higher it is, the sooner they are lost.
class Mason {
 public:
  explicit Mason(float foot_radius) : foot_radius_(foot_radius) {}

  void lay_course(int course) {
    Dice dice(course_seed, course);
    const float height = plinth_height + (static_cast<float>(course) + 0.5F) * course_height;
    const bool band = course == belt_course || course == parapet_course - 1;
    const float moulding = band ? 0.18F : 0;
    const float overhang = course >= parapet_course ? 0.42F : moulding;
    const float girth = full_turn * (radius_at(height) + overhang);
    const int count = 2 * std::clamp(static_cast<int>(std::lround(girth / block_width / 2)), 3, 24);
    const float stagger = static_cast<float>(course % 2) / 2 + dice.spread(0.15F);
    for (int index = 0; index < count; index += course == courses - 1 ? 2 : 1) {
      const WallSpot spot{
          full_turn * (static_cast<float>(index) + stagger) / static_cast<float>(count), height};
      const glm::vec3 size(girth / static_cast<float>(count), course_height, wall_thickness);
      Piece& piece = lay(spot, {0, 0, overhang + dice.spread(0.035F)}, size);
      // Dark at the foot, where figures must stand out from it, and pale against the sky.
      const float shade = (0.62F + 0.075F * height) * (band ? 1.3F : 1) * dice.between(0.5F, 1.15F);
      piece.tint = (weathered_stone(spot) + dice.spread({0.03F, 0, 0.035F})) * shade;
      piece.needs += dice.spread(course_height * 0.45F);
      piece.leaves_rubble = true;
    }
  }

  void lay_buttress(float bearing) {
    constexpr int steps = 6;
    for (int step = 0; step < steps; ++step) {
      const auto level = static_cast<float>(step);
      const WallSpot spot{bearing, plinth_height + (level + 0.5F) * course_height};
      lay(spot, {0, 0, 0.55F - 0.07F * level}, {0.7F, course_height, 0.9F}).tint *=
          step % 2 == 0 ? 0.6F : 0.85F;
    }
  }

  void lay_window(WallSpot spot) {
    const std::size_t first = pieces_.size();
    Piece& pane = lay(spot, {0, 0, 0.08F}, {0.55F, 1.05F, 0.5F});
    pane.tint = {};
    pane.shine = 1.6F;
    lay(spot, {0, 0, 0.13F}, {0.06F, 1.05F, 0.45F}).tint = palette::charcoal.albedo;
    lay(spot, {0, 0.05F, 0.13F}, {0.55F, 0.06F, 0.45F}).tint = palette::charcoal.albedo;
    lay(spot, {0, -0.56F, 0.26F}, {0.95F, 0.18F, 0.6F});
    for (const float side : {-1.F, 1.F}) {
      lay(spot, {side * 0.33F, -0.1F, 0.18F}, {0.2F, 0.85F, 0.5F});
      lay(spot, {side * 0.19F, 0.48F, 0.2F}, {0.22F, 0.68F, 0.5F}).standing.angles.z = side * 0.7F;
    }
    for (std::size_t index = first; index < pieces_.size(); ++index) {
      pieces_[index].needs += 0.7F;
    }
  }

  void hang_banner(WallSpot spot) {
    Piece& piece = lay(spot, {0, 0, 0.85F}, glm::vec3(1));
    piece.mesh = MeshId::banner;
    piece.tint = render::Colour(1);
    piece.shine = 1;
    piece.needs -= 0.8F;
  }

  const std::vector<Piece>& pieces() const { return pieces_; }

 private:
  float radius_at(float height) const {
    return foot_radius_ * glm::mix(1.F, 0.63F, render::ease_out(render::ramp(0, 14, height)));
  }

  /// `offset` moves the piece's outer face right, up and outward from the wall's.
  Piece& lay(WallSpot spot, glm::vec3 offset, glm::vec3 size) {
    const glm::vec3 outward(std::sin(spot.bearing), 0, std::cos(spot.bearing));
    const glm::vec3 right(outward.z, 0, -outward.x);
    const glm::vec3 position = outward * (radius_at(spot.height) + offset.z - size.z / 2) +
                               right * offset.x + glm::vec3(0, spot.height + offset.y, 0);
    const float exposure = std::abs(std::sin((spot.bearing - strongest_bearing) / 2));
    const float frailty = spot.height + breach_depth * std::pow(exposure, 0.8F) *
                                            (0.35F + 0.65F * render::ramp(0, 6, spot.height));
    pieces_.push_back({.standing = {position, size, {0, spot.bearing, 0}},
                       .tint = palette::stone.albedo * 0.8F,
                       .needs = frailty});
    return pieces_.back();
  }

  float foot_radius_;
  std::vector<Piece> pieces_;
};

/// A jagged tooth of the wall, at the back, outlasts the collapse.
bool in_last_tooth(const Piece& piece) {
  constexpr float tooth_bearing = -2.4F;
  constexpr float tooth_height = 6.3F;
  constexpr float fall_per_radian = 4.4F;
  const float off_bearing =
      std::abs(std::remainder(piece.standing.angles.y - tooth_bearing, full_turn));
  return piece.standing.position.y < tooth_height - fall_per_radian * off_bearing;
}

/// The first pieces to be lost scatter around the foot, and the last heap up inside it.
void choose_fate(Piece& piece, float foot_radius, Dice dice) {
  const float lateness = 1 - render::ramp(0, 1, piece.needs);
  const float bearing = dice.between(0.95F, full_turn - 0.95F);
  const float reach = foot_radius + 3.6F;
  const float distance = glm::mix(foot_radius * render::ramp(1, 0.6F, lateness),
                                  reach * (1 - 0.25F * lateness * lateness), dice.unit());
  const float heap = lateness * heap_height * render::ramp(reach * 0.9F, 0, distance);

  piece.fallen = {{distance * std::sin(bearing), heap + 0.05F, distance * std::cos(bearing) * 0.7F},
                  piece.standing.scale * (piece.leaves_rubble ? dice.between(0.7F, 1.1F) : 0),
                  piece.standing.angles + dice.spread({0.7F, 2, 0.7F})};
  if (piece.mesh == MeshId::banner) {
    piece.fallen = {
        {foot_radius + 0.2F, 1.5F, foot_radius * 0.6F}, glm::vec3(1), {-0.6F, 0.2F, 0.9F}};
  }
  piece.floats = piece.leaves_rubble && piece.standing.position.y > 4 && dice.chance(0.16F);
}

}  // namespace

std::vector<Piece> lay_masonry(float foot_radius) {
  Mason mason(foot_radius);
  for (int course = 0; course < courses; ++course) {
    mason.lay_course(course);
  }
  for (const float bearing : buttress_bearings) {
    mason.lay_buttress(bearing);
  }
  for (const WallSpot window : windows) {
    mason.lay_window(window);
  }
  mason.hang_banner(banner);

  std::vector<Piece> pieces = mason.pieces();
  // Ties are broken by place, so that every standard library sorts alike.
  const auto key = [](const Piece& piece) {
    const glm::vec3& at = piece.standing.position;
    return std::tuple(piece.needs, at.x, at.y, at.z);
  };
  std::sort(pieces.begin(), pieces.end(),
            [&](const Piece& a, const Piece& b) { return key(a) < key(b); });
  for (std::size_t rank = 0; rank < pieces.size(); ++rank) {
    const float share = static_cast<float>(rank) / static_cast<float>(pieces.size());
    const float above_core = std::max((share - core_share) / (1 - core_share - ruined_share), 0.F);
    pieces[rank].needs = share < stump_share || in_last_tooth(pieces[rank]) ? -1 : above_core;
    choose_fate(pieces[rank], foot_radius, Dice(fallen_stone_seed, static_cast<int>(rank)));
  }
  return pieces;
}

}  // namespace cataclysm::scene
