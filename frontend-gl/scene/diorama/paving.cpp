#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"
#include "scene/diorama/framing.hpp"
#include "scene/diorama/stonework.hpp"
#include "scene/diorama/style.hpp"

namespace cataclysm::scene::diorama {
namespace {

using render::Colour;
using render::Vertex;

constexpr float joint_depth = 0.07F;
constexpr float bevel = 0.085F;
/// Both are far lighter than a wall, so that the ways can be read beyond any lamp.
constexpr float pale_square = 1.3F;
constexpr float dark_square = 1.08F;

/// Paves one tile. Its points run from -1 to 1 about the middle, with y to the south.
class Paver {
 public:
  Paver(render::Model& model, const Plan& plan, Tile tile)
      : model_(model),
        plan_(plan),
        style_(style_of(plan.number)),
        tile_(tile),
        dice_(plan.dice(Lot::paving, tile.x, tile.y)),
        // Like a chessboard, so that tiles can be counted.
        stone_(style_.flagstone * (is_even() ? pale_square : dark_square)) {}

  void pave() {
    if (dice_.chance(0.09F) || tile_ == plan_.ladder) {
      lay_rosette();
    } else if (is_in_room() && is_even()) {
      lay_diamond();
    } else {
      lay_flags();
    }
  }

 private:
  bool is_even() const { return (tile_.x + tile_.y) % 2 == 0; }
  bool is_open(int east, int south) const {
    return plan_.open.contains({tile_.x + east, tile_.y + south});
  }

  bool is_in_room() const {
    const auto opens = [this](int x, int y) {
      return is_open(x, 0) && is_open(0, y) && is_open(x, y);
    };
    return opens(1, 1) || opens(1, -1) || opens(-1, 1) || opens(-1, -1);
  }

  /// Darker at the foot of a wall, and stained in patches.
  Vertex corner(glm::vec2 point, float y, Colour colour) const {
    const float hemmed_x = is_open(point.x < 0 ? -1 : 1, 0) ? 0 : std::abs(point.x);
    const float hemmed_y = is_open(0, point.y < 0 ? -1 : 1) ? 0 : std::abs(point.y);
    const float hemmed = render::ramp(0.3F, 1, std::max(hemmed_x, hemmed_y));
    const glm::vec2 place = glm::vec2(tile_.x, tile_.y) + point / 2.F;
    const float stained = render::ramp(0.55F, 0.9F, plan_.noise(Lot::paving, place * 0.7F));
    return {on_floor(place) + glm::vec3(0, y, 0),
            {glm::mix(colour, style_.stain, stained * 0.6F) * (1 - 0.42F * hemmed)}};
  }

  /// `outline` is convex, and runs anticlockwise as seen from above.
  void lay(std::span<const glm::vec2> outline, Colour colour) {
    colour *= dice_.between(0.84F, 1.12F);
    glm::vec2 centre{};
    for (const glm::vec2 point : outline) {
      centre += point / static_cast<float>(outline.size());
    }
    std::vector<Vertex> foot;
    std::vector<Vertex> top;
    for (const glm::vec2 point : outline) {
      const glm::vec2 inward = glm::normalize(centre - point) * bevel * dice_.between(0.7F, 1.6F);
      foot.push_back(corner(point, -joint_depth, colour * 0.12F));
      top.push_back(corner(point + inward, dice_.spread(0.015F), colour));
    }
    model_.wall(foot, top);
    const Vertex crown = corner(centre + glm::vec2(dice_.spread(0.15F), 0), 0.03F, colour);
    for (std::size_t side = 0; side < top.size(); ++side) {
      model_.triangle(top[side], top[(side + 1) % top.size()], crown);
    }
  }

  /// Two rows of one or two flags each, which lie along either axis.
  void lay_flags() {
    const bool turned = dice_.chance(0.5F);
    const auto at = [turned](float x, float y) {
      return turned ? glm::vec2(y, -x) : glm::vec2(x, y);
    };
    const auto lay_flag = [&](float left, float right, float far, float near) {
      lay(std::array{at(left, near), at(right, near), at(right, far), at(left, far)}, stone_);
    };
    const std::array joints{-1.F, dice_.spread(0.25F), 1.F};
    for (std::size_t row = 0; row < 2; ++row) {
      const float split = dice_.chance(0.7F) ? dice_.spread(0.4F) : 1;
      lay_flag(-1, split, joints[row], joints[row + 1]);
      if (split < 1) {
        lay_flag(split, 1, joints[row], joints[row + 1]);
      }
    }
  }

  /// Four stones fill the corners, and each reaches `reach` along the sides.
  void lay_about(float reach, Colour colour) {
    std::vector<glm::vec2> middle;
    glm::vec2 tip(1, 1);
    glm::vec2 before(-reach, 0);
    for (int quarter = 0; quarter < 4; ++quarter) {
      const glm::vec2 after(-before.y, before.x);
      lay(std::array{tip + before, tip, tip + after}, stone_);
      middle.push_back(tip + before);
      if (reach < 1) {
        middle.push_back(tip + after);
      }
      tip = {tip.y, -tip.x};
      before = {before.y, -before.x};
    }
    lay(middle, colour);
  }

  void lay_diamond() { lay_about(1, glm::mix(stone_, style_.inlay, 0.75F)); }

  void lay_rosette() {
    constexpr int petals = 8;
    constexpr float proud = 0.045F;
    lay_about(0.58F, stone_);
    const auto at = [&](float turns, float radius) {
      const float angle = turns * render::full_turn / petals;
      return corner(glm::vec2(std::sin(angle), std::cos(angle)) * radius, proud, style_.inlay);
    };
    for (int petal = 0; petal < petals; ++petal) {
      const auto turns = static_cast<float>(petal);
      model_.quad(at(turns, 0.1F), at(turns - 0.4F, 0.42F), at(turns, 0.74F),
                  at(turns + 0.4F, 0.42F));
    }
  }

  render::Model& model_;
  const Plan& plan_;
  const Style& style_;
  Tile tile_;
  render::Dice dice_;
  Colour stone_;
};

}  // namespace

render::Model paving_model(const Plan& plan) {
  render::Model model;
  for (const Tile tile : plan.open.tiles()) {
    Paver(model, plan, tile).pave();
  }
  return model;
}

}  // namespace cataclysm::scene::diorama
