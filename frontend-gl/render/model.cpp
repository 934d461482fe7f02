#include "render/model.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/dice.hpp"
#include "render/motion.hpp"

namespace cataclysm::render {
namespace {

glm::vec3 moved(const glm::mat4& matrix, glm::vec3 point) {
  return matrix * glm::vec4(point, 1);
}

}  // namespace

void Model::triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
  constexpr float least_area = 1e-7F;
  const glm::vec3 normal = glm::cross(b.position - a.position, c.position - a.position);
  if (glm::length(normal) > least_area) {
    for (const Vertex* corner : {&a, &b, &c}) {
      vertices_.push_back({corner->position, corner->material, glm::normalize(normal)});
    }
  }
}

void Model::quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
  triangle(a, b, c);
  triangle(a, c, d);
}

void Model::wall(std::span<const Vertex> lower, std::span<const Vertex> upper) {
  for (std::size_t side = 0; side < lower.size(); ++side) {
    const std::size_t next = (side + 1) % lower.size();
    quad(lower[side], lower[next], upper[next], upper[side]);
  }
}

void Model::box(const Pose& pose, const Material& material) {
  const glm::mat4 matrix = pose.matrix();
  const auto square = [&](float y) {
    return std::array{Vertex{moved(matrix, {-0.5F, y, 0.5F}), material},
                      Vertex{moved(matrix, {0.5F, y, 0.5F}), material},
                      Vertex{moved(matrix, {0.5F, y, -0.5F}), material},
                      Vertex{moved(matrix, {-0.5F, y, -0.5F}), material}};
  };
  const auto bottom = square(-0.5F);
  const auto top = square(0.5F);
  wall(bottom, top);
  quad(top[0], top[1], top[2], top[3]);
  quad(bottom[3], bottom[2], bottom[1], bottom[0]);
}

void Model::turn(const Turned& shape, const Pose& pose, const Material& bottom,
                 const Material& top) {
  const glm::mat4 matrix = pose.matrix();
  const std::size_t last = shape.profile.size() - 1;
  Dice dice(shape.seed);
  std::vector<Vertex> below;
  for (std::size_t index = 0; index <= last; ++index) {
    const float radius = shape.profile[index].x;
    const float share = static_cast<float>(index) / static_cast<float>(last);
    const Material material{glm::mix(bottom.albedo, top.albedo, share),
                            glm::mix(bottom.emission, top.emission, share)};
    std::vector<Vertex> ring;
    for (int side = 0; side < shape.sides; ++side) {
      const float angle =
          full_turn * (static_cast<float>(side) + 0.5F) / static_cast<float>(shape.sides);
      glm::vec3 corner(radius * std::sin(angle), shape.profile[index].y, radius * std::cos(angle));
      corner += dice.spread(glm::vec3(radius * shape.roughness));
      corner.y -= index == last ? dice.between(0, shape.jaggedness) : 0;
      ring.push_back({moved(matrix, corner), material});
    }
    wall(below, ring);
    below = std::move(ring);
  }
}

void Model::turn(const Turned& shape, const Pose& pose, const Material& material) {
  turn(shape, pose, material, material);
}

void Model::limb(glm::vec3 from, glm::vec3 to, glm::vec2 radii, const Material& material) {
  const glm::vec3 along = to - from;
  const float length = glm::length(along);
  const float pitch = std::atan2(std::hypot(along.x, along.z), along.y);
  turn({.profile = {{radii.x, 0}, {radii.y, length}, {0, length}}, .sides = 4},
       {.position = from, .angles = {pitch, std::atan2(along.x, along.z), 0}}, material);
}

void Model::add(const Model& part, const Pose& pose) {
  const glm::mat4 matrix = pose.matrix();
  const auto posed = [&](std::size_t index) {
    return Vertex{moved(matrix, part.vertices_[index].position), part.vertices_[index].material};
  };
  for (std::size_t first = 0; first < part.vertices_.size(); first += 3) {
    triangle(posed(first), posed(first + 1), posed(first + 2));
  }
}

void Model::mottle(float amount) {
  Dice dice(static_cast<int>(vertices_.size()));
  for (std::size_t first = 0; first < vertices_.size(); first += 3) {
    const float shade = 1 + dice.spread(amount);
    for (Vertex& corner : std::span(vertices_).subspan(first, 3)) {
      corner.material.albedo *= shade;
      corner.material.emission *= shade;
    }
  }
}

void Model::bake(std::span<const PointLight> lights) {
  for (Vertex& vertex : vertices_) {
    for (const PointLight& light : lights) {
      vertex.material.emission += vertex.material.albedo * light.on(vertex.position, vertex.normal);
    }
  }
}

void Model::drop_unseen(std::span<const glm::vec3> eyes) {
  std::vector<std::size_t> seen;
  for (std::size_t index = 0; index < triangle_count(); ++index) {
    const Vertex& corner = corners_of(index).front();
    const glm::vec3 place(0, corner.position.y, corner.position.z);
    const auto faces = [&](glm::vec3 eye) { return glm::dot(eye - place, corner.normal) > 0; };
    if (std::any_of(eyes.begin(), eyes.end(), faces)) {
      seen.push_back(index);
    }
  }
  keep(seen);
}

void Model::sort_along_x() {
  std::vector<std::size_t> order(triangle_count());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [this](std::size_t a, std::size_t b) {
    return std::pair(centre_of(a).x, a) < std::pair(centre_of(b).x, b);
  });
  keep(order);
}

std::span<const Vertex> Model::corners_of(std::size_t triangle) const {
  return vertices().subspan(triangle * 3, 3);
}

glm::vec3 Model::centre_of(std::size_t triangle) const {
  const std::span<const Vertex> corners = corners_of(triangle);
  return (corners[0].position + corners[1].position + corners[2].position) / 3.F;
}

void Model::keep(std::span<const std::size_t> triangles) {
  std::vector<Vertex> kept;
  for (const std::size_t index : triangles) {
    const std::span<const Vertex> corners = corners_of(index);
    kept.insert(kept.end(), corners.begin(), corners.end());
  }
  vertices_ = std::move(kept);
}

}  // namespace cataclysm::render
