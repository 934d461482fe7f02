#include "render/buffers.hpp"

#include <array>
#include <initializer_list>
#include <vector>

namespace cataclysm::render {
namespace {

constexpr std::array<GLuint, 6> quad_indices{0, 1, 2, 0, 2, 3};
constexpr GLuint per_vertex = 0;
constexpr GLuint per_instance = 1;

/// Describes `buffer` as rows of packed floats, which feed the attributes from `location` on.
template <class Row>
void describe(const GlObject& buffer, GLuint location, std::initializer_list<GLint> widths,
              GLuint divisor) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
  std::size_t offset = 0;
  for (const GLint width : widths) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const auto* const start = reinterpret_cast<const void*>(offset);
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, width, GL_FLOAT, GL_FALSE, sizeof(Row), start);
    glVertexAttribDivisor(location, divisor);
    offset += static_cast<std::size_t>(width) * sizeof(float);
    ++location;
  }
}

template <class Row>
void upload(GLenum target, const GlObject& buffer, std::span<const Row> rows, GLenum usage) {
  glBindBuffer(target, buffer.id());
  glBufferData(target, static_cast<GLsizeiptr>(rows.size_bytes()), rows.data(), usage);
}

}  // namespace

Mesh::Mesh(const Model& model) : vertex_count_(static_cast<GLsizei>(model.vertices().size())) {
  glBindVertexArray(layout_.id());
  upload(GL_ARRAY_BUFFER, vertices_, model.vertices(), GL_STATIC_DRAW);
  describe<Vertex>(vertices_, 0, {3, 3, 3, 3}, per_vertex);
  describe<Instance>(instances_, 4, {4, 4, 4, 4, 4}, per_instance);
  glBindVertexArray(0);
}

void Mesh::draw(std::span<const Instance> copies) const {
  glBindVertexArray(layout_.id());
  upload(GL_ARRAY_BUFFER, instances_, copies, GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLES, 0, vertex_count_, static_cast<GLsizei>(copies.size()));
}

QuadStream::QuadStream() {
  glBindVertexArray(layout_.id());
  describe<QuadVertex>(vertices_, 0, {3, 2, 4}, per_vertex);
  glBindVertexArray(0);
}

void QuadStream::draw(std::span<const Quad> quads) {
  if (quads.empty()) {
    return;
  }
  glBindVertexArray(layout_.id());
  if (quads.size() > indexed_quads_) {
    grow_indices(quads.size() * 2);
  }
  upload(GL_ARRAY_BUFFER, vertices_, quads, GL_STREAM_DRAW);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(quads.size() * quad_indices.size()),
                 GL_UNSIGNED_INT, nullptr);
}

void QuadStream::grow_indices(std::size_t quad_count) {
  std::vector<GLuint> indices;
  for (std::size_t quad = 0; quad < quad_count; ++quad) {
    for (const GLuint corner : quad_indices) {
      indices.push_back(static_cast<GLuint>(quad * std::tuple_size_v<Quad>) + corner);
    }
  }
  upload<GLuint>(GL_ELEMENT_ARRAY_BUFFER, indices_, indices, GL_STATIC_DRAW);
  indexed_quads_ = quad_count;
}

void ScreenTriangle::draw() const {
  glBindVertexArray(layout_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace cataclysm::render
