#include "scene/siege/part.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/motion.hpp"

namespace cataclysm::scene {

using render::full_turn;
using render::Material;

namespace {

using render::Vertex;

bool comes_before(const Vertex& a, const Vertex& b) {
  constexpr float grain = 500;
  const auto cell = [](const Vertex& vertex) {
    const glm::ivec3 place(glm::floor(vertex.position * grain + 0.37F));
    return std::tuple(place.x, place.y, place.z);
  };
  return cell(a) < cell(b);
}

/// The way out from the place where all of `corners` meet.
glm::vec3 outward_from(std::span<const Vertex> corners) {
  constexpr float parallel = 0.99F;
  glm::vec3 sum{};
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const glm::vec3 normal = corners[index].normal;
    const std::span<const Vertex> earlier = corners.first(index);
    const auto is_alike = [&](const Vertex& other) {
      return glm::dot(other.normal, normal) > parallel;
    };
    if (std::none_of(earlier.begin(), earlier.end(), is_alike)) {
      sum += normal;
    }
  }
  return sum / std::max(glm::length(sum), 0.01F);
}

}  // namespace

void Part::outline() {
  constexpr float thickness = 0.07F;
  constexpr Material ink{{}, render::rgb(0x140c22)};
  std::vector<Vertex> sorted(model.vertices().begin(), model.vertices().end());
  std::sort(sorted.begin(), sorted.end(), comes_before);
  const auto swollen = [&](const Vertex& corner) {
    const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), corner, comes_before);
    const std::span<const Vertex> alike(&*first, static_cast<std::size_t>(last - first));
    return Vertex{corner.position + outward_from(alike) * thickness, ink};
  };
  const std::size_t triangles = model.triangle_count();
  for (std::size_t triangle = 0; triangle < triangles; ++triangle) {
    const std::span<const Vertex> corners = model.corners_of(triangle);
    model.triangle(swollen(corners[2]), swollen(corners[1]), swollen(corners[0]));
  }
}

void Part::block(glm::vec3 centre, glm::vec3 size, const Material& material, float roll) {
  model.box({centre, size, {0, 0, roll}}, material);
}

void Part::rod(glm::vec3 from, glm::vec3 to, glm::vec2 radii, const Material& material) {
  model.limb(from, to, radii, material);
}

void Part::chain(Points points, glm::vec2 radii, const Material& material, float z) {
  // Each rod starts a little early, which closes the outside of a bend.
  constexpr float overlap = -0.12F;
  const std::span<const glm::vec2> joints(points);
  const auto radius_at = [&](std::size_t joint) {
    return glm::mix(radii.x, radii.y,
                    static_cast<float>(joint) / static_cast<float>(joints.size() - 1));
  };
  for (std::size_t joint = 1; joint < joints.size(); ++joint) {
    const glm::vec2 start = glm::mix(joints[joint - 1], joints[joint], joint > 1 ? overlap : 0);
    rod({start, z}, {joints[joint], z}, {radius_at(joint - 1), radius_at(joint)}, material);
  }
}

void Part::lathe(Points profile, const Material& material, glm::vec3 at, int sides) {
  model.turn({.profile = profile, .sides = sides}, {at}, material);
}

void Part::barrel(Points profile, const Material& material, glm::vec3 at, int sides) {
  model.turn({.profile = profile, .sides = sides},
             {.position = at, .angles = {0, 0, -full_turn / 4}}, material);
}

void Part::plate(Points outline, float depth, const Material& material, float z) {
  model.add(maps::slab(outline, depth, material), {{0, 0, z}});
}

void Part::hoop(glm::vec3 centre, const maps::Hoop& shape, const Material& material) {
  model.add(maps::hoop(shape, material), {centre});
}

void Part::ball(glm::vec3 centre, glm::vec3 radii, const Material& material) {
  constexpr float small = 0.15F;
  model.add(maps::globe(radii.x < small ? 4 : 8, material, material), {centre, radii});
}

void Part::wheel(glm::vec3 centre, float radius, float spoke, const Material& material) {
  constexpr int bars = 4;
  hoop(centre, {.radius = radius, .section = {radius * 0.3F, 0.13F}, .segments = 10}, material);
  for (int bar = 0; bar < bars; ++bar) {
    block(centre, {spoke * 2, 0.08F, 0.07F}, material,
          full_turn / 2 * static_cast<float>(bar) / bars);
  }
  ball(centre, glm::vec3(0.13F), stuff::gilt);
}

void Part::crystal(glm::vec3 from, glm::vec3 to, float radius, float waist,
                   const Material& material) {
  const glm::vec3 middle = glm::mix(from, to, waist);
  Part halves;
  halves.rod(middle, to, {radius, 0}, material);
  halves.rod(from, middle, {0, radius}, {material.albedo * 0.7F, material.emission * 0.45F});
  halves.model.mottle(0.5F);
  model.add(halves.model, {});
}

}  // namespace cataclysm::scene
