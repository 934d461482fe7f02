#include "canvas/quad_batch.hpp"

#include "canvas/assets.hpp"

namespace cataclysm::canvas {
namespace {

constexpr GLuint attribute_count = 6;
static_assert(sizeof(Quad) == attribute_count * sizeof(glm::vec4));

void set_blended_flat_state(const glm::ivec2& framebuffer_size) {
  glViewport(0, 0, framebuffer_size.x, framebuffer_size.y);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_STENCIL_TEST);
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_CULL_FACE);
  glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace

QuadBatch::QuadBatch()
    : program_(content_of(shader_files(), "quad.vert"), content_of(shader_files(), "quad.frag")) {
  glBindVertexArray(vertex_array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  for (GLuint attribute = 0; attribute < attribute_count; ++attribute) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a buffer offset as a pointer.
    const auto* offset = reinterpret_cast<const void*>(attribute * sizeof(glm::vec4));
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(Quad), offset);
    glVertexAttribDivisor(attribute, 1);
  }
  glBindVertexArray(0);
}

void QuadBatch::flush(const glm::ivec2& framebuffer_size) {
  if (quads_.empty()) {
    return;
  }
  set_blended_flat_state(framebuffer_size);
  program_.use();
  program_.set("viewport", glm::vec2(framebuffer_size));
  program_.set("picture", picture_unit);
  program_.set("glyphs", glyph_unit);

  glBindVertexArray(vertex_array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads_.size() * sizeof(Quad)),
               quads_.data(), GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(quads_.size()));
  glBindVertexArray(0);
  quads_.clear();
}

}  // namespace cataclysm::canvas
