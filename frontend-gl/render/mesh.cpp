#include "render/mesh.hpp"

#include <algorithm>
#include <vector>

#include <glm/geometric.hpp>

#include "render/buffer_layout.hpp"

namespace cataclysm::render {
namespace {

bool alike(const Vertex& a, const Vertex& b) {
  constexpr float parallel = 0.9999F;
  return a.position == b.position && a.material.albedo == b.material.albedo &&
         a.material.emission == b.material.emission && glm::dot(a.normal, b.normal) > parallel;
}

/// Corners that the halves of a flat quad share are kept, and so lit, only once.
struct Welded {
  explicit Welded(std::span<const Vertex> corners) {
    constexpr std::size_t look_back = 4;
    for (const Vertex& corner : corners) {
      const auto recent = static_cast<std::ptrdiff_t>(std::min(vertices.size(), look_back));
      const auto twin = std::find_if(vertices.end() - recent, vertices.end(),
                                     [&](const Vertex& other) { return alike(corner, other); });
      indices.push_back(static_cast<GLuint>(twin - vertices.begin()));
      if (twin == vertices.end()) {
        vertices.push_back(corner);
      }
    }
  }

  std::vector<Vertex> vertices;
  std::vector<GLuint> indices;
};

/// As instance.glsl reads them.
void describe_mesh(const GlObject& vertices, const GlObject& instances) {
  describe<Vertex>(vertices, 0, {3, 3, 3, 3}, per_vertex);
  describe<Instance>(instances, 4, {4, 4, 4, 4, 4}, per_instance);
}

}  // namespace

Mesh::Mesh(MeshSource source) : role_(source.role), triangle_count_(source.model.triangle_count()) {
  if (source.period > 0) {
    source.model.sort_along_x();
    frieze_.emplace(source.model, source.period);
  }
  const Welded welded(source.model.vertices());
  glBindVertexArray(layout_.id());
  upload<Vertex>(GL_ARRAY_BUFFER, vertices_, welded.vertices, GL_STATIC_DRAW);
  upload<GLuint>(GL_ELEMENT_ARRAY_BUFFER, indices_, welded.indices, GL_STATIC_DRAW);
  describe_mesh(vertices_, instances_);
  glBindVertexArray(0);
}

void Mesh::draw(std::span<const Instance> copies, const Camera& camera, float margin) const {
  if (!frieze_) {
    draw_triangles(copies, 0, triangle_count_);
    return;
  }
  for (const Frieze::Stretch& stretch : frieze_->in_view(camera, margin)) {
    const Instance shifted{Pose{{stretch.shift, 0, 0}}.matrix()};
    draw_triangles({&shifted, 1}, stretch.first, stretch.count);
  }
}

void Mesh::draw_triangles(std::span<const Instance> copies, std::size_t first,
                          std::size_t count) const {
  if (copies.empty() || count == 0) {
    return;
  }
  glBindVertexArray(layout_.id());
  upload(GL_ARRAY_BUFFER, instances_, copies, GL_STREAM_DRAW);
  glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(count * 3), GL_UNSIGNED_INT,
                          buffer_offset(first * 3 * sizeof(GLuint)),
                          static_cast<GLsizei>(copies.size()));
}

TriangleStream::TriangleStream() {
  const Instance unmoved;
  glBindVertexArray(layout_.id());
  upload<Instance>(GL_ARRAY_BUFFER, instances_, {&unmoved, 1}, GL_STATIC_DRAW);
  describe_mesh(vertices_, instances_);
  glBindVertexArray(0);
}

void TriangleStream::fill(std::span<const Vertex> corners) {
  corner_count_ = corners.size();
  if (!corners.empty()) {
    upload(GL_ARRAY_BUFFER, vertices_, corners, GL_STREAM_DRAW);
  }
}

void TriangleStream::draw() const {
  if (corner_count_ > 0) {
    glBindVertexArray(layout_.id());
    glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(corner_count_), 1);
  }
}

}  // namespace cataclysm::render
