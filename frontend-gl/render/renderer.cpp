#include "render/renderer.hpp"

#include <cstddef>

#include <glm/common.hpp>

namespace cataclysm::render {

Renderer::Renderer(std::span<const Model> models) : meshes_(models.begin(), models.end()) {
  // Glows are too soft to show a change of mipmap, and they cover many pixels.
  glow_shapes_.bind(0);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void Renderer::draw(DrawList& list, const Backdrop& backdrop, const Texture& sprite_sheet) {
  keep_strongest(list.lights, FrameUniforms::max_lights, list.camera.target);
  frame_.upload(list);
  begin_picture(list.camera.viewport);
  draw_meshes(list);

  // Drawn after the meshes, the backdrop costs nothing where they hide it.
  glDepthMask(GL_FALSE);
  backdrop.use();
  screen_.draw();
  draw_quads(list, sprite_sheet);
  glDepthMask(GL_TRUE);

  post_process_.develop(*picture_, list.grade, list.camera.viewport);
  glBindVertexArray(0);
}

void Renderer::begin_picture(glm::vec2 viewport) {
  const glm::ivec2 size(glm::max(glm::round(viewport * render_scale_), 1.F));
  if (!picture_ || picture_->size() != size) {
    picture_.emplace(TargetKind::hdr_with_depth, size);
  }
  picture_->draw_into();
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glClear(GL_DEPTH_BUFFER_BIT);
}

void Renderer::draw_meshes(const DrawList& list) const {
  glEnable(GL_CULL_FACE);
  mesh_program_.use();
  for (std::size_t mesh = 0; mesh < list.instances.size(); ++mesh) {
    if (!list.instances[mesh].empty()) {
      meshes_.at(mesh).draw(list.instances[mesh]);
    }
  }
  glDisable(GL_CULL_FACE);
}

// Only sprites write alpha, which tells the edge smoothing to leave them alone.
void Renderer::draw_quads(const DrawList& list, const Texture& sprite_sheet) {
  const auto draw_glows = [&](const GlowLayer& layer) {
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glow_program_.use();
    glow_shapes_.bind(0);
    quads_.draw(layer.quads());
  };
  glEnable(GL_BLEND);
  draw_glows(list.behind);

  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  sprite_program_.use();
  sprite_sheet.bind(0);
  quads_.draw(list.sprites.quads());

  glDisable(GL_DEPTH_TEST);
  draw_glows(list.in_front);
  glDisable(GL_BLEND);
}

}  // namespace cataclysm::render
