#include "scene/ground.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"
#include "scene/mire.hpp"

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

constexpr float foreground_slope = 0.24F;
/// Toward the viewer the ground darkens, until it shows no relief from here on.
constexpr float darkness_from = 8.5F;
constexpr float crack_depth = 0.22F;
constexpr float chasm_depth = 1.5F;

enum GroundSeeds : std::uint8_t {
  hill_seed = 1,
  corner_seed,
  plate_seed,
  crack_seed,
  drift_seed,
  lichen_seed,
  shatter_seed
};

/// From 0 on the road to 1 well away from it.
float wildness(float z, float level_behind = road_half_width) {
  const float level = z < 0 ? level_behind : road_half_width;
  return render::smooth_ramp(level, level + 2.5F, std::abs(z));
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
  explicit Cracks(int count) {
    for (int crack = 0; crack < count; ++crack) {
      wander(crack, count);
    }
  }

  float heat(glm::ivec2 corner) const { return heat_.at(index(corner)); }

 private:
  static std::size_t index(glm::ivec2 corner) {
    const int flat = corner.y * columns + render::wrapped(corner.x, columns);
    return static_cast<std::size_t>(flat);
  }

  /// Follows the plates' edges from somewhere in front toward the back.
  void wander(int crack, int count) {
    Dice dice(crack_seed, crack);
    const int steps = dice.whole(8, 18);
    const int heading = crack % 4 == 0 ? -1 : 1;
    // Neighbours start in different rows, so that no stretch of the ground is left bare.
    constexpr std::array first_rows{16, 12, 14, 7, 15, 11};
    glm::ivec2 corner{crack * columns / count,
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

/// Drifts and patches of growth lie across the plates, away from the trodden road.
render::Colour plate_albedo(const GroundStyle& style, glm::vec3 centre, Dice& dice) {
  constexpr int patches = 20;
  const glm::vec2 point = glm::vec2(centre.x, centre.z * 1.3F) * (patches / ground_period);
  const float drift =
      render::smooth_ramp(0.5F, 0.8F, render::tiled_noise(point, patches, drift_seed));
  const float growth =
      render::smooth_ramp(0.55F, 0.75F, render::tiled_noise(point, patches, lichen_seed));
  render::Colour verge = glm::mix(style.verge, style.drift, drift);
  verge = glm::mix(verge, style.growth, growth * 0.8F);
  verge = glm::mix(verge, style.shade, render::ramp(-2, 11.5F, std::abs(centre.z)));
  verge *= centre.z < 0 ? style.behind_road : 1;
  return glm::mix(style.road, verge, wildness(centre.z * 1.3F)) * dice.between(0.72F, 1.15F);
}

/// A plate's corners, anticlockwise from above, starting with the edges that the viewer can see.
constexpr std::array<glm::ivec2, 6> outline{{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}, {1, 0}}};
constexpr std::size_t seen_edges = 4;

struct Corner {
  Vertex top;
  /// The upper and lower ends of the plate's edge.
  Vertex lip;
  Vertex root;
  float heat = 0;
};

struct Plate {
  Vertex crown;
  std::array<Corner, outline.size()> corners;
};

Plate shape_plate(const GroundStyle& style, glm::ivec2 first, const Cracks& cracks) {
  Dice dice(plate_seed, first.x, first.y);
  const glm::vec3 centre =
      (corner_position(first + outline[0]) + corner_position(first + outline[3])) / 2.F;
  const float wild = wildness(centre.z, style.level_behind);
  const float lift = dice.between(-0.04F, 0.22F) * wild;
  const render::Colour albedo = plate_albedo(style, centre, dice);
  const float crown_height = lift + 0.02F + dice.between(0.03F, 0.22F) * wild;

  Plate plate{.crown = {centre + glm::vec3(0, crown_height, 0), {albedo}}};
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const glm::vec3 corner = corner_position(first + outline[index]);
    const float heat = cracks.heat(first + outline[index]) * (0.45F + 0.55F * wild);
    const glm::vec3 inset = glm::normalize(centre - corner) * (0.035F + 0.07F * heat);
    // Plates sink toward a crack, or the nearer one would hide it.
    const float rise =
        (lift + dice.spread(0.02F + 0.06F * wild)) * (1 - heat) + inset.z * -0.45F * heat;
    const glm::vec3 top = corner + inset + glm::vec3(0, rise, 0);
    const render::Colour glow = (style.glow * 3.F + style.hottest * heat) * heat * heat;
    plate.corners[index] = {
        .top = {top, {albedo, glow * 0.03F}},
        .lip = {top, {albedo, glow * 0.22F}},
        .root = {corner - glm::vec3(0, crack_depth, 0), {{}, glow + style.glow * 0.02F}},
        .heat = heat};
  }
  return plate;
}

/// Makes a pillar of a plate in the foreground. Returns false if it has fallen away altogether.
bool shatter(Plate& plate, const GroundStyle& style, Dice dice) {
  const float force =
      render::ramp(road_half_width + 1, road_half_width + 4, plate.crown.position.z);
  if (force == 0) {
    return true;
  }
  const glm::vec3 heave(0, dice.between(-0.45F, 0.4F) * force, 0);
  const render::Colour glow =
      glm::mix(style.glow, style.hottest, dice.unit()) * dice.between(0.2F, 1.3F);
  for (Corner& corner : plate.corners) {
    corner.top.position =
        glm::mix(corner.top.position, plate.crown.position, 0.22F * force) + heave;
    corner.lip = {corner.top.position, {style.shade}};
    corner.root = {corner.top.position - glm::vec3(0, chasm_depth, 0), {{}, glow}};
    corner.heat = 1;
  }
  plate.crown.position += heave;
  return !dice.chance(0.16F * force);
}

void sink(Plate& plate) {
  const auto press = [](Vertex& vertex) {
    vertex.position.y = std::min(vertex.position.y, foreground_height(vertex.position.z) - 0.03F);
  };
  press(plate.crown);
  for (Corner& corner : plate.corners) {
    press(corner.top);
    press(corner.lip);
  }
}

bool lies_under(const Plate& plate, float water) {
  return plate.crown.position.y < water &&
         std::all_of(
             plate.corners.begin(), plate.corners.end(),
             [water](const Corner& corner) { return corner.top.position.y < water; });
}

/// A plain plate has no edges but those that glow, and no crown where it is dark or edge on.
void add_plate(render::Model& model, const Plate& plate, bool plain) {
  const float z = plate.crown.position.z;
  const bool flat = plain && (z < road_half_width + 1 || z > darkness_from);
  // Between the last rows the sky would show.
  const bool shields_sky = z < ground_back + 4 * row_depth;
  const Vertex& hub = flat ? plate.corners.front().top : plate.crown;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Corner& from = plate.corners[index];
    const Corner& to = plate.corners[(index + 1) % outline.size()];
    model.triangle(hub, from.top, to.top);
    if (index < seen_edges && (!plain || shields_sky || from.heat + to.heat > 0)) {
      model.quad(from.root, to.root, to.lip, from.lip);
    }
  }
}

}  // namespace

float foreground_height(float z) {
  return -std::max(z - road_half_width, 0.F) * foreground_slope;
}

float ground_height(float x, float z) {
  constexpr int hills = 16;
  const glm::vec2 point = glm::vec2(x, z * 1.5F) * (hills / ground_period);
  const float roll = render::tiled_noise(point, hills, hill_seed);
  if (z > 0) {
    return (roll - 0.7F) * wildness(z) + foreground_height(z);
  }
  return roll * 0.9F * render::smooth_ramp(-4, -10, z);
}

Bands ground_bands(const GroundStyle& style, std::span<const Stretch> terrain, Quality quality) {
  const Cracks cracks(style.cracks);
  Bands bands;
  for (int row = 0; row < rows; ++row) {
    for (int column = row % 2; column < columns; column += 2) {
      Plate plate = shape_plate(style, {column, row}, cracks);
      if (is_mired(terrain, plate.crown.position)) {
        sink(plate);
      } else if (style.shattered && !shatter(plate, style, Dice(shatter_seed, column, row))) {
        continue;
      }
      if (!style.flood || !lies_under(plate, *style.flood)) {
        add_plate(band_at(bands, plate.crown.position.z), plate, quality == Quality::low);
      }
    }
  }
  for (render::Model& band : bands) {
    band.mottle(0.1F);
  }
  return bands;
}

}  // namespace cataclysm::scene
