#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "render/colour.hpp"
#include "render/lighting.hpp"
#include "render/pose.hpp"

namespace cataclysm::render {

struct Material {
  Colour albedo{};
  Colour emission{};
};

struct Vertex {
  glm::vec3 position{};
  Material material;
  /// Of its facet. The model fills it in.
  glm::vec3 normal{};
};

/// A shape that is turned about the y axis, as on a lathe.
struct Turned {
  /// Radius and height of each ring, from the bottom up. A radius of zero closes an end.
  std::vector<glm::vec2> profile;
  int sides = 6;
  /// How far each corner strays, as a share of its ring's radius.
  float roughness = 0;
  /// How far each corner of the last ring may be broken down.
  float jaggedness = 0;
  int seed = 0;
};

/// A low-poly shape under construction. Faces are seen from where their corners run anticlockwise.
class Model {
 public:
  void triangle(const Vertex& a, const Vertex& b, const Vertex& c);
  void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
  /// Joins two closed loops of equal length with a wall.
  void wall(std::span<const Vertex> lower, std::span<const Vertex> upper);

  /// A unit cube about the origin, posed.
  void box(const Pose& pose, const Material& material);
  /// Its material blends from the first ring to the last.
  void turn(const Turned& shape, const Pose& pose, const Material& bottom, const Material& top);
  void turn(const Turned& shape, const Pose& pose, const Material& material);
  /// A four-sided pole that tapers from `radii.x` to `radii.y`, and is closed at the far end.
  void limb(glm::vec3 from, glm::vec3 to, glm::vec2 radii, const Material& material);
  void add(const Model& part, const Pose& pose);

  /// Makes each facet lighter or darker by up to `amount`, as a share.
  void mottle(float amount);
  /// Adds lights that never move to the emission, so that they cost nothing when drawn.
  void bake(std::span<const PointLight> lights);

  /// Drops the triangles that face away from every one of the eyes. These are measured from each
  /// triangle along x, and from the origin otherwise.
  void drop_unseen(std::span<const glm::vec3> eyes);
  /// Orders the triangles by their centres.
  void sort_along_x();

  /// Three to a triangle.
  std::span<const Vertex> vertices() const { return vertices_; }
  std::size_t triangle_count() const { return vertices_.size() / 3; }
  std::span<const Vertex> corners_of(std::size_t triangle) const;
  glm::vec3 centre_of(std::size_t triangle) const;

 private:
  void keep(std::span<const std::size_t> triangles);

  std::vector<Vertex> vertices_;
};

}  // namespace cataclysm::render
