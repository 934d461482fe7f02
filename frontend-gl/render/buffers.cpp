#include "render/buffers.hpp"

#include <array>
#include <vector>

#include "render/buffer_layout.hpp"

namespace cataclysm::render {
namespace {

/// Both triangles end on one corner, from which they take their flat values.
constexpr std::array<GLuint, 6> quad_indices{0, 1, 2, 3, 0, 2};

}  // namespace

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
