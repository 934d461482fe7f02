#include "scene/maps/shapes.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include <glm/common.hpp>

namespace cataclysm::scene::maps {

using render::Material;
using render::Model;
using render::Vertex;

Model hoop(const Hoop& shape, const Material& material) {
  const auto section_at = [&](int joint) {
    const float angle = glm::mix(shape.from, shape.to,
                                 static_cast<float>(joint) / static_cast<float>(shape.segments));
    const glm::vec3 outward(std::cos(angle), std::sin(angle), 0);
    const glm::vec3 inner = outward * (shape.radius - shape.section.x / 2);
    const glm::vec3 outer = outward * (shape.radius + shape.section.x / 2);
    const glm::vec3 front(0, 0, shape.section.y / 2);
    return std::array<Vertex, 4>{{{inner + front, material},
                                  {outer + front, material},
                                  {outer - front, material},
                                  {inner - front, material}}};
  };
  Model model;
  for (int segment = 0; segment < shape.segments; ++segment) {
    model.wall(section_at(segment), section_at(segment + 1));
  }
  if (shape.to - shape.from < render::full_turn) {
    const auto first = section_at(0);
    const auto last = section_at(shape.segments);
    model.quad(first[3], first[2], first[1], first[0]);
    model.quad(last[0], last[1], last[2], last[3]);
  }
  return model;
}

Model slab(std::initializer_list<glm::vec2> outline, float depth, const Material& material) {
  std::vector<Vertex> back;
  std::vector<Vertex> front;
  for (const glm::vec2 corner : outline) {
    back.push_back({{corner, -depth / 2}, material});
    front.push_back({{corner, depth / 2}, material});
  }
  Model model;
  model.wall(back, front);
  for (std::size_t corner = 2; corner < front.size(); ++corner) {
    model.triangle(front.front(), front[corner - 1], front[corner]);
    model.triangle(back.front(), back[corner], back[corner - 1]);
  }
  return model;
}

Model spandrels(const Archway& arch, const Material& material) {
  const auto curve = [&](int joint, float z) {
    const float angle =
        render::full_turn / 2 * static_cast<float>(joint) / static_cast<float>(arch.segments);
    return Vertex{
        {-arch.radius * std::cos(angle), arch.springing + arch.radius * std::sin(angle), z},
        material};
  };
  const auto above = [&](Vertex vertex) {
    vertex.position.y = arch.top;
    return vertex;
  };
  const float front = arch.depth / 2;
  Model model;
  for (int segment = 0; segment < arch.segments; ++segment) {
    const Vertex left = curve(segment, front);
    const Vertex right = curve(segment + 1, front);
    model.quad(left, right, above(right), above(left));
    model.quad(curve(segment, -front), curve(segment + 1, -front), right, left);
  }
  return model;
}

Model globe(int sides, const Material& bottom, const Material& top) {
  const int rings = sides / 2;
  render::Turned shape{.sides = sides};
  for (int ring = 0; ring <= rings; ++ring) {
    const float angle =
        render::full_turn / 2 * static_cast<float>(ring) / static_cast<float>(rings);
    shape.profile.emplace_back(std::sin(angle), -std::cos(angle));
  }
  Model model;
  model.turn(shape, {}, bottom, top);
  return model;
}

Model clump(int seed, const Material& bottom, const Material& top) {
  Model model;
  model.turn({.profile = {{0, -0.6F}, {1, -0.25F}, {0.8F, 0.5F}, {0, 0.9F}},
              .sides = 6,
              .roughness = 0.2F,
              .seed = seed},
             {}, bottom, top);
  return model;
}

void add_sliver(Model& model, const Vertex& root, const Vertex& tip, float half_width) {
  const glm::vec3 along = tip.position - root.position;
  const glm::vec3 side =
      glm::vec3(along.y, -along.x, 0) * (half_width / std::hypot(along.x, along.y));
  model.triangle({root.position - side, root.material}, {root.position + side, root.material}, tip);
}

void add_merlons(Model& model, glm::vec3 start, int count, float size, const Material& material) {
  for (int merlon = 0; merlon < count; ++merlon) {
    const glm::vec3 offset(0.5F + 1.7F * static_cast<float>(merlon), 0.5F, 0);
    model.box({start + offset * size, glm::vec3(1, 1, 0.7F) * size}, material);
  }
}

}  // namespace cataclysm::scene::maps
