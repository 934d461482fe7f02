#include "scene/ground.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/palette.hpp"

// The plates are the cells of a jittered honeycomb. Its corners are numbered like a brick wall's:
// each plate spans three columns and two rows.

namespace cataclysm::scene {
namespace {

using render::Dice;
using render::Vertex;

constexpr int columns = 128;
constexpr int rows = 17;
constexpr float column_width = ground_period / columns;
constexpr float row_depth = 1.4F;

constexpr float road_half_width = 1.5F;
constexpr float foreground_slope = 0.24F;
constexpr float crack_depth = 0.22F;
constexpr int crack_count = 36;

enum Seeds : std::uint8_t { hill_seed = 1, corner_seed, plate_seed, crack_seed };

/// From 0 on the road to 1 well away from it.
float wildness(float z) {
  return render::smooth_ramp(road_half_width, road_half_width + 2.5F, std::abs(z));
}

/// Such a corner joins the row in front of it, and any other the row behind.
bool leans_forward(glm::ivec2 corner) {
  return (corner.x + corner.y) % 2 == 0;
}

glm::vec3 corner_position(glm::ivec2 corner) {
  Dice dice(corner_seed, render::wrapped(corner.x, columns), corner.y);
  const float lean = leans_forward(corner) ? 0.15F : -0.15F;
  const float x = static_cast<float>(corner.x) + dice.spread(0.42F);
  const float z = static_cast<float>(corner.y) + lean + dice.spread(0.24F);
  return on_ground(x * column_width - ground_period / 2, ground_back + z * row_depth);
}

/// How wide and bright the crack is at each corner, from 0 to 1.
class Cracks {
 public:
  Cracks() {
    for (int crack = 0; crack < crack_count; ++crack) {
      wander(crack);
    }
  }

  float heat(glm::ivec2 corner) const { return heat_.at(index(corner)); }

 private:
  static std::size_t index(glm::ivec2 corner) {
    const int flat = corner.y * columns + render::wrapped(corner.x, columns);
    return static_cast<std::size_t>(flat);
  }

  /// Follows the plates' edges from somewhere in front toward the back.
  void wander(int crack) {
    Dice dice(crack_seed, crack);
    const int steps = dice.whole(8, 18);
    const int heading = crack % 4 == 0 ? -1 : 1;
    // Neighbours start in different rows, so that no stretch of the ground is left bare.
    constexpr std::array first_rows{16, 12, 14, 7, 15, 11};
    glm::ivec2 corner{crack * columns / crack_count,
                      first_rows.at(static_cast<std::size_t>(crack) % first_rows.size())};
    for (int step = 0; step < steps && corner.y > 0; ++step) {
      const float along = (static_cast<float>(step) + 0.5F) / static_cast<float>(steps);
      float& heat = heat_.at(index(corner));
      heat = std::max(heat,
                      std::sqrt(std::sin(along * render::full_turn / 2)) * dice.between(0.7F, 1));
      const bool turns = !leans_forward(corner) && dice.chance(0.55F);
      corner += turns ? glm::ivec2(0, -1) : glm::ivec2(heading, 0);
    }
  }

  std::array<float, std::size_t{columns} * (rows + 1)> heat_{};
};

render::Colour plate_albedo(glm::vec3 centre, Dice& dice) {
  const render::Colour verge = glm::mix(palette::ash.albedo, palette::charcoal.albedo,
                                        render::ramp(-2, 11, std::abs(centre.z)));
  return glm::mix(palette::stone.albedo * 0.75F, verge, wildness(centre.z * 1.3F)) *
         dice.between(0.8F, 1.1F);
}

void add_plate(render::Model& model, glm::ivec2 first, const Cracks& cracks) {
  // Anticlockwise from above, starting with the edges that the viewer can see.
  constexpr std::array<glm::ivec2, 6> outline{{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}, {1, 0}}};
  constexpr std::size_t seen_edges = 4;

  Dice dice(plate_seed, first.x, first.y);
  const glm::vec3 centre =
      (corner_position(first + outline[0]) + corner_position(first + outline[3])) / 2.F;
  const float wild = wildness(centre.z);
  const float lift = dice.between(-0.04F, 0.22F) * wild;
  const render::Colour albedo = plate_albedo(centre, dice);

  std::array<Vertex, outline.size()> lip;
  std::array<Vertex, outline.size()> root;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const glm::vec3 corner = corner_position(first + outline[index]);
    const float heat = cracks.heat(first + outline[index]) * (0.45F + 0.55F * wild);
    const glm::vec3 inset = glm::normalize(centre - corner) * (0.05F + 0.06F * heat);
    // Plates sink toward a crack, or the nearer one would hide it.
    const float rise =
        (lift + dice.spread(0.02F + 0.06F * wild)) * (1 - heat) + inset.z * -0.45F * heat;
    lip[index] = {corner + inset + glm::vec3(0, rise, 0),
                  {albedo, palette::arcane * heat * heat * 0.05F}};
    root[index] = {corner - glm::vec3(0, crack_depth, 0),
                   {{},
                    (palette::arcane * 3.F + palette::magenta * heat) * heat * heat +
                        palette::arcane * 0.02F}};
  }
  const Vertex crown{centre + glm::vec3(0, lift + 0.02F + dice.between(0.03F, 0.3F) * wild, 0),
                     {albedo}};
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const std::size_t next = (index + 1) % outline.size();
    model.triangle(crown, lip[index], lip[next]);
    if (index < seen_edges) {
      model.quad(root[index], root[next], lip[next], lip[index]);
    }
  }
}

}  // namespace

float ground_height(float x, float z) {
  constexpr int hills = 16;
  const glm::vec2 point = glm::vec2(x, z * 1.5F) * (hills / ground_period);
  const float roll = render::tiled_noise(point, hills, hill_seed);
  if (z > 0) {
    return (roll - 0.7F) * wildness(z) - std::max(z - road_half_width, 0.F) * foreground_slope;
  }
  return roll * 0.9F * render::smooth_ramp(-4, -10, z);
}

std::vector<render::Model> plate_strips(int count) {
  const Cracks cracks;
  std::vector<render::Model> strips(static_cast<std::size_t>(count));
  for (int row = rows - 1; row >= 0; --row) {
    for (int column = row % 2; column < columns; column += 2) {
      add_plate(strips[static_cast<std::size_t>(column * count / columns)], {column, row}, cracks);
    }
  }
  for (render::Model& strip : strips) {
    strip.mottle(0.1F);
  }
  return strips;
}

}  // namespace cataclysm::scene
