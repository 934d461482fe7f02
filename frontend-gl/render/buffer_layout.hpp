#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>

#include "render/gl_object.hpp"

namespace cataclysm::render {

inline constexpr GLuint per_vertex = 0;
inline constexpr GLuint per_instance = 1;

inline const void* buffer_offset(std::size_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
  return reinterpret_cast<const void*>(bytes);
}

/// Describes `buffer` as rows of packed floats, which feed the attributes from `location` on.
template <class Row>
void describe(const GlObject& buffer, GLuint location, std::initializer_list<GLint> widths,
              GLuint divisor) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
  std::size_t offset = 0;
  for (const GLint width : widths) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, width, GL_FLOAT, GL_FALSE, sizeof(Row), buffer_offset(offset));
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

}  // namespace cataclysm::render
