#include "scene/diorama/stonework.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include <glm/common.hpp>

#include "render/motion.hpp"
#include "scene/diorama/framing.hpp"
#include "scene/diorama/style.hpp"

namespace cataclysm::scene::diorama {
namespace {

using render::Colour;
using render::Dice;
using render::Model;
using render::Vertex;

/// Keeps a stone's corners within its own tile.
constexpr float tile_reach = tile_side / 2 - 0.005F;
/// The two cells of a tile along each axis.
constexpr std::array<glm::ivec2, 4> quarters{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
/// Which way the sides of a block look that can be seen, and which side of its loop each is.
constexpr std::array<glm::ivec2, 3> seen_ways{{{0, 1}, {1, 0}, {-1, 0}}};
constexpr std::array<std::size_t, 3> seen_sides{0, 1, 3};

struct Block {
  glm::vec3 low{};
  glm::vec3 high{};
  Colour colour{};
  /// For each of `seen_ways`.
  std::array<bool, 3> bare{true, true, true};
  bool capped = true;
};

using Loop = std::array<Vertex, 4>;

/// From the south-west corner, anticlockwise.
Loop loop_of(const Block& block, float y, float inset, float shade) {
  const glm::vec3 low = block.low + inset;
  const glm::vec3 high = block.high - inset;
  const render::Material material{block.colour * shade};
  return {{{{low.x, y, high.z}, material},
           {{high.x, y, high.z}, material},
           {{high.x, y, low.z}, material},
           {{low.x, y, low.z}, material}}};
}

void join(Model& model, const Loop& lower, const Loop& upper, std::size_t side) {
  const std::size_t next = (side + 1) % lower.size();
  model.quad(lower[side], lower[next], upper[next], upper[side]);
}

/// Each is darker toward its foot, which draws the courses without a facet for the mortar.
void add_block(Model& model, const Block& block, Dice& dice) {
  constexpr float chamfer = 0.09F;
  // From above, dark caps are all that tells a wall from the paving.
  constexpr float cap_shade = 0.3F;
  const Loop foot = loop_of(block, block.low.y, 0, 0.62F);
  const Loop shoulder = loop_of(block, block.high.y - (block.capped ? chamfer : 0), 0.03F, 1.35F);
  Loop top = loop_of(block, block.high.y, 0.03F + chamfer, cap_shade);
  for (Vertex& corner : top) {
    corner.position.y -= dice.between(0, 0.05F);
  }
  for (std::size_t way = 0; way < seen_sides.size(); ++way) {
    if (block.bare[way]) {
      join(model, foot, shoulder, seen_sides[way]);
    }
  }
  if (block.capped) {
    model.wall(shoulder, top);
    model.quad(top[0], top[1], top[2], top[3]);
  }
}

Colour weathered(const Plan& plan, glm::vec3 place, Dice& dice) {
  const Style& style = style_of(plan.number);
  const float patch = plan.noise(Lot::paving, glm::vec2(place.x, place.z) * 0.35F);
  return glm::mix(style.wall, style.stain * 0.7F, render::ramp(0.55F, 0.9F, patch) * 0.7F) *
         dice.between(0.72F, 1.2F);
}

bool is_open_cell(const Plan& plan, glm::ivec2 cell) {
  return cell.x >= 0 && cell.y >= 0 && plan.open.contains({cell.x / 2, cell.y / 2});
}

bool lines_open_tile(const Plan& plan, glm::ivec2 cell) {
  const auto touches = [&](glm::ivec2 quarter) {
    return is_open_cell(plan, cell + quarter * 2 - 1);
  };
  return !is_open_cell(plan, cell) && std::any_of(quarters.begin(), quarters.end(), touches);
}

void stack_cell(Model& model, const Plan& plan, Tile tile, glm::ivec2 quarter) {
  const glm::ivec2 cell = glm::ivec2(tile.x, tile.y) * 2 + quarter;
  const int courses = courses_on(plan, cell);
  const glm::vec3 middle = middle_of(tile);
  Dice dice = plan.dice(Lot::walls, cell.x, cell.y);
  for (int course = 0; course < courses; ++course) {
    // The joint in the middle of the tile is staggered from one course to the next.
    const float joint = (course + tile.y) % 2 == 0 ? -0.22F : 0.22F;
    const float foot = static_cast<float>(course) * course_height;
    const glm::vec3 inner(joint, course == 0 ? -0.08F : foot, 0);
    const glm::vec3 outer(quarter.x == 0 ? -tile_reach : tile_reach, foot + course_height,
                          quarter.y == 0 ? -tile_reach : tile_reach);
    const Block block{.low = middle + glm::min(inner, outer),
                      .high = middle + glm::max(inner, outer),
                      .colour = weathered(plan, middle + outer, dice),
                      .capped = course == courses - 1};
    add_block(model, block, dice);
  }
}

/// A corner that four tiles share lies flat, unless all of them are rubble.
Vertex rubble_corner(const Plan& plan, glm::ivec2 north_west) {
  const auto is_rubble = [&](glm::ivec2 quarter) {
    const Tile tile{north_west.x + quarter.x, north_west.y + quarter.y};
    return plan.has_ground(tile) && !plan.open.contains(tile);
  };
  glm::vec3 place = on_floor(glm::vec2(north_west) + 0.5F) - glm::vec3(0, 0.07F, 0);
  if (std::all_of(quarters.begin(), quarters.end(), is_rubble)) {
    place += plan.dice(Lot::rubble, north_west.x, north_west.y).spread({0.3F, 0.12F, 0.3F});
    place.y += 0.2F;
  }
  return {place, {style_of(plan.number).wall * 0.34F}};
}

void add_rubble(Model& model, const Plan& plan, Tile tile) {
  Dice dice = plan.dice(Lot::ground, tile.x, tile.y);
  const glm::vec3 middle = middle_of(tile);
  const Vertex peak{middle + dice.spread({0.4F, 0.1F, 0.4F}) + glm::vec3(0, 0.12F, 0),
                    {weathered(plan, middle, dice) * 0.42F}};
  const glm::ivec2 before(tile.x - 1, tile.y - 1);
  for (std::size_t side = 0; side < quarters.size(); ++side) {
    model.triangle(rubble_corner(plan, before + quarters[side]),
                   rubble_corner(plan, before + quarters[(side + 1) % quarters.size()]), peak);
  }
}

/// A few courses under a tile at the slab's edge, and then the rock that was torn out with them.
void add_footing(Model& model, const Plan& plan, Tile tile) {
  constexpr float depth = 0.75F;
  Block block{.capped = false};
  for (std::size_t way = 0; way < seen_ways.size(); ++way) {
    block.bare[way] = !plan.has_ground({tile.x + seen_ways[way].x, tile.y + seen_ways[way].y});
  }
  if (block.bare == std::array<bool, 3>{}) {
    return;
  }
  Dice dice = plan.dice(Lot::footing, tile.x, tile.y);
  const glm::vec3 middle = middle_of(tile);
  float y = -0.07F;
  for (int course = dice.whole(2, 4); course > 0; --course, y -= depth) {
    const float joint = course % 2 == 0 ? -0.4F : 0.4F;
    for (const float side : {-tile_side / 2, tile_side / 2}) {
      block.low = middle + glm::vec3(std::min(side, joint), y - depth, -tile_side / 2);
      block.high = middle + glm::vec3(std::max(side, joint), y, tile_side / 2);
      block.colour = weathered(plan, middle, dice);
      add_block(model, block, dice);
    }
  }
  const float length = dice.between(2.5F, 7);
  model.turn({.profile = {{0, -length}, {0.85F, -length * 0.4F}, {1.15F, 0.6F}},
              .sides = 5,
              .roughness = 0.15F,
              .seed = dice.whole(0, 999)},
             {middle + glm::vec3(0, y, -0.2F)}, {weathered(plan, middle, dice) * 0.7F});
}

}  // namespace

glm::vec3 middle_of_cell(glm::ivec2 cell) {
  return on_floor(glm::vec2(cell) / 2.F - 0.25F);
}

int courses_on(const Plan& plan, glm::ivec2 cell) {
  if (!lines_open_tile(plan, cell)) {
    return 0;
  }
  // A wall that faces the viewer stands tallest, since it is all that shows of the room.
  const float soundness = plan.noise(Lot::walls, glm::vec2(cell) * 0.3F);
  const float wanted =
      is_open_cell(plan, cell + glm::ivec2(0, 1)) ? 3.2F + 4 * soundness : 1.8F + 2.4F * soundness;
  const glm::vec3 middle = middle_of_cell(cell);
  const float room = std::min(plan.headroom(middle + glm::vec3(-0.5F, 0, -0.5F)),
                              plan.headroom(middle + glm::vec3(0.5F, 0, -0.5F)));
  return std::max(static_cast<int>(std::min(wanted, room / course_height)), 1);
}

Model walls_model(const Plan& plan) {
  Model model;
  for_each_ground_tile(plan, [&](Tile tile) {
    for (const glm::ivec2 quarter : quarters) {
      stack_cell(model, plan, tile, quarter);
    }
  });
  return model;
}

Model slab_model(const Plan& plan) {
  Model model;
  for_each_ground_tile(plan, [&](Tile tile) {
    if (!plan.open.contains(tile)) {
      add_rubble(model, plan, tile);
      add_footing(model, plan, tile);
    }
  });
  return model;
}

}  // namespace cataclysm::scene::diorama
