#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"
#include "scene/diorama/stonework.hpp"
#include "scene/diorama/style.hpp"
#include "scene/maps/shapes.hpp"
#include "scene/palette.hpp"

namespace cataclysm::scene::diorama {
namespace {

using render::Model;

constexpr int blocks_around = 60;
constexpr float block_height = 1.3F;
constexpr float thickness = 1.7F;
constexpr int lowest_course = -22;
constexpr int blocks_per_bay = 5;
constexpr int courses_per_storey = 8;
/// How far the wall stands from the open tiles, along x and z.
constexpr glm::vec2 clearance{8.5F, 7};

class Shell {
 public:
  explicit Shell(const Plan& plan)
      : plan_(plan),
        style_(style_of(plan.number)),
        area_(area_of(plan.open)),
        dice_(plan.dice(Lot::shell)) {}

  Model build() && {
    for (int column = 0; column < blocks_around; ++column) {
      const int top = top_course(column);
      for (int course = top; course >= lowest_course; --course) {
        add_block(column, course, course > top - 2);
        if (column % blocks_per_bay == 0 && course <= top - 3 &&
            render::wrapped(course, courses_per_storey) == 1) {
          add_window(column, course);
        }
      }
    }
    return std::move(model_);
  }

 private:
  /// Between a circle and a square, from due north, clockwise.
  glm::vec3 point_at(float column) const {
    constexpr float squareness = 2.7F;
    const float angle = render::full_turn * column / blocks_around;
    const glm::vec2 way(std::sin(angle), -std::cos(angle));
    const glm::vec2 powers(std::pow(std::abs(way.x), squareness),
                           std::pow(std::abs(way.y), squareness));
    const glm::vec2 radii = (area_.high - area_.low) / 2.F + clearance;
    const glm::vec2 place = (area_.low + area_.high) / 2.F +
                            way * radii / std::pow(powers.x + powers.y, 1 / squareness);
    return {place.x, 0, place.y};
  }

  /// It stands high at the back, and is broken away toward the viewer.
  int top_course(int column) const {
    const auto place = static_cast<float>(column);
    const float northness = std::cos(render::full_turn * place / blocks_around);
    const float ruin = plan_.noise(Lot::shell, {place * 0.35F, 0}) - 0.5F;
    const float standing = glm::mix(-27.F, 4.F, render::smooth_ramp(-0.75F, 0.75F, northness));
    return static_cast<int>(standing + ruin * 9);
  }

  /// Its inner face looks along z, and its x spans the block.
  render::Pose pose_at(float column, int course) const {
    const glm::vec3 from = point_at(column - 0.5F);
    const glm::vec3 to = point_at(column + 0.5F);
    return {(from + to) / 2.F + glm::vec3(0, static_cast<float>(course) * block_height, 0),
            {glm::distance(from, to), 1, 1},
            {0, std::atan2(from.z - to.z, to.x - from.x), 0}};
  }

  void add_block(int column, int course, bool whole) {
    const render::Colour colour = style_.wall * dice_.between(0.45F, 0.8F);
    const bool is_ledge = render::wrapped(course, courses_per_storey) == courses_per_storey - 1;
    Model block;
    if (whole || is_ledge) {
      const float jut = is_ledge ? 0.7F : dice_.spread(0.12F);
      block.box(
          {{0, block_height / 2, (jut - thickness) / 2}, {0.98F, block_height, thickness + jut}},
          {colour});
    } else {
      const render::Material foot{colour * 0.6F};
      block.quad({{-0.5F, 0, 0}, foot}, {{0.5F, 0, 0}, foot}, {{0.5F, block_height, 0}, {colour}},
                 {{-0.5F, block_height, 0}, {colour}});
    }
    model_.add(block, pose_at(static_cast<float>(column) + (course % 2 == 0 ? 0 : 0.5F), course));
  }

  /// Two pointed lights in a dark frame.
  void add_window(int column, int course) {
    const render::Colour light = dice_.chance(0.3F) ? palette::ember : style_.glow;
    const auto lancet = [](float half_width, float height, const render::Material& material) {
      return maps::slab({{-half_width, 0},
                         {half_width, 0},
                         {half_width, height * 0.7F},
                         {0, height},
                         {-half_width, height * 0.7F}},
                        0.1F, material);
    };
    Model window = lancet(1.15F, 4.8F, {style_.wall * 0.2F});
    for (const float side : {-0.48F, 0.48F}) {
      window.add(lancet(0.36F, 3.4F, {{}, light * 0.75F}), {{side, 0.3F, 0.1F}});
    }
    render::Pose pose = pose_at(static_cast<float>(column), course);
    pose.scale.x = 1;
    Model proud;
    proud.add(window, {{0, 0, 0.25F}});
    model_.add(proud, pose);
  }

  const Plan& plan_;
  const Style& style_;
  render::Area area_;
  render::Dice dice_;
  Model model_;
};

}  // namespace

Model shell_model(const Plan& plan) {
  return Shell(plan).build();
}

}  // namespace cataclysm::scene::diorama
