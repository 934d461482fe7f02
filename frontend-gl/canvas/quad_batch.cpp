#include "canvas/quad_batch.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include <fmt/core.h>

#include "canvas/assets.hpp"
#include "canvas/glyph_sheet.hpp"
#include "render/buffer_layout.hpp"

namespace cataclysm::canvas {
namespace {

static_assert(sizeof(Quad) == 6 * sizeof(glm::vec4));

render::Program quad_program(QuadShader shader, bool two_textures = false) {
  const std::string prelude = fmt::format(
      "const int shader = {};\nconst bool two_textures = {};\n"
      "const float sheet_side = {}.0;\n",
      static_cast<int>(shader), two_textures, GlyphSheet::side);
  render::Program program(prelude + std::string(content_of(shader_files(), "quad.vert")),
                          prelude + std::string(content_of(shader_files(), "quad.frag")));
  program.use();
  program.set("picture", QuadBatch::picture_unit);
  program.set("second_picture", QuadBatch::second_picture_unit);
  program.set("glyphs", QuadBatch::glyph_unit);
  return program;
}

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
    : programs_{quad_program(QuadShader::boxes), quad_program(QuadShader::lettering),
                quad_program(QuadShader::everything)},
      two_texture_program_(quad_program(QuadShader::everything, true)) {
  glBindVertexArray(vertex_array_.id());
  render::describe<Quad>(buffer_, 0, {4, 4, 4, 4, 4, 4}, render::per_instance);
  glBindVertexArray(0);
}

void QuadBatch::flush(const glm::ivec2& framebuffer_size) {
  set_blended_flat_state(framebuffer_size);
  glBindVertexArray(vertex_array_.id());
  for (std::size_t pass = 0; pass < Passes::count; ++pass) {
    const std::span<const Quad> quads = passes_.quads(pass);
    if (quads.empty()) {
      continue;
    }
    const render::Program& program = program_for(pass);
    program.use();
    program.set("viewport", glm::vec2(framebuffer_size));
    render::upload(GL_ARRAY_BUFFER, buffer_, quads, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(quads.size()));
  }
  glBindVertexArray(0);
  passes_.clear();
}

const render::Program& QuadBatch::program_for(std::size_t pass) const {
  const std::span<const Quad> quads = passes_.quads(pass);
  const auto is_second = [](const Quad& quad) { return quad.is(QuadKind::second_picture); };
  if (std::any_of(quads.begin(), quads.end(), is_second)) {
    return two_texture_program_;
  }
  return programs_.at(static_cast<std::size_t>(Passes::shader_of(pass)));
}

}  // namespace cataclysm::canvas
