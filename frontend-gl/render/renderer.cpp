#include "render/renderer.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <glm/common.hpp>

namespace cataclysm::render {
namespace {

constexpr float reduced_scale = 0.5F;
/// What shows through any gap in the ground: one dark colour, linear and developed.
constexpr Colour underground{0.012F, 0.008F, 0.03F};
constexpr Colour developed_underground{0.115F, 0.085F, 0.19F};

void clear(Colour colour) {
  glDepthMask(GL_TRUE);
  glClearColor(colour.r, colour.g, colour.b, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/// Keeps drawing above the skyline of a picture of `size`, and `slack` rows below it.
void keep_above_skyline(const DrawList& list, glm::ivec2 size, int slack = 0) {
  const auto rows = static_cast<int>(list.skyline * static_cast<float>(size.y));
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, std::max(rows - slack, 0), size.x, size.y);
}

Program solid_program(Effort effort) {
  effort.shadow_taps = effort.shadows_on_solids ? effort.shadow_taps : 0;
  return world_program("mesh.vert", "mesh.frag", effort);
}

}  // namespace

Renderer::Renderer(std::vector<MeshSource> sources, const Effort& effort)
    : effort_(effort), solid_program_(solid_program(effort)) {
  replace_meshes(std::move(sources));
  if (effort.backdrop_slices > 1) {
    backdrop_cache_.emplace(effort);
  }
  if (effort.hdr) {
    post_process_.emplace();
  }
}

void Renderer::replace_meshes(std::vector<MeshSource> sources) {
  meshes_.clear();
  for (MeshSource& source : sources) {
    meshes_.emplace_back(std::move(source));
  }
  shadow_map_.expire();
}

void Renderer::draw(DrawList& list, const Backdrop& backdrop, const Texture& sprite_sheet) {
  const bool shadows_are_stale = shadow_map_.follow(list);
  keep_strongest(list.lights, effort_.point_lights, list.camera.target);
  frame_.upload(list, shadow_map_.projection());
  posed_.fill(list.posed);
  fit_picture(list.camera.viewport);

  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
  if (backdrop_cache_) {
    backdrop_cache_->refresh(backdrop, picture_->size(), list.skyline);
  }
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  if (shadows_are_stale) {
    cast_shadows(list);
  }
  if (effort_.hdr) {
    draw_into_picture(list, backdrop, sprite_sheet);
    post_process_->develop(*picture_, list.grade, list.camera.viewport);
  } else if (hurried_) {
    draw_into_picture(list, backdrop, sprite_sheet);
    draw_into_screen(list.camera.viewport);
    stretch_picture();
  } else {
    draw_directly(list, backdrop, sprite_sheet);
  }
  glDepthMask(GL_TRUE);
  glBindVertexArray(0);
  hand_over();
}

void Renderer::fit_picture(glm::vec2 viewport) {
  const float hdr_scale = std::min(static_cast<float>(effort_.most_rows) / viewport.y, 1.F);
  const float scale = effort_.hdr ? hdr_scale : reduced_scale;
  const glm::ivec2 size(glm::max(glm::round(viewport * scale), 1.F));
  if (!picture_ || picture_->size() != size) {
    picture_.emplace(effort_.hdr ? TargetKind::hdr_with_depth : TargetKind::bytes_with_depth, size);
  }
}

void Renderer::cast_shadows(const DrawList& list) const {
  shadow_map_.target().draw_into();
  glClear(GL_DEPTH_BUFFER_BIT);
  caster_program_.use();
  posed_.draw();
  for (std::size_t mesh = 0; mesh < meshes_.size(); ++mesh) {
    if (meshes_[mesh].role() == MeshRole::solid) {
      meshes_[mesh].draw(list.copies_of(mesh), list.camera, ShadowMap::margin);
    }
  }
}

// What is drawn later and lies behind costs nothing where it is hidden.
void Renderer::draw_into_picture(const DrawList& list, const Backdrop& backdrop,
                                 const Texture& sprite_sheet) {
  picture_->draw_into();
  clear(effort_.hdr ? underground : developed_underground);
  draw_near_meshes(list);
  draw_distance(list, backdrop);
  quads_.draw_near(list, sprite_sheet, picture_->size().y);
}

void Renderer::draw_directly(const DrawList& list, const Backdrop& backdrop,
                             const Texture& sprite_sheet) {
  picture_->draw_into();
  glClear(GL_DEPTH_BUFFER_BIT);
  draw_distance(list, backdrop);

  const glm::ivec2 screen_size(list.camera.viewport);
  draw_into_screen(screen_size);
  clear(developed_underground);
  draw_near_meshes(list);

  glDepthMask(GL_FALSE);
  keep_above_skyline(list, screen_size);
  stretch_picture();
  glDisable(GL_SCISSOR_TEST);
  quads_.draw_near(list, sprite_sheet, screen_size.y);
}

void Renderer::stretch_picture() const {
  picture_->bind_texture(0);
  stretch_program_.use();
  screen_.draw();
}

void Renderer::draw_mesh(const DrawList& list, std::size_t mesh) const {
  meshes_[mesh].draw(list.copies_of(mesh), list.camera, 0);
  hand_over();
}

// A software renderer can then fill pixels on one core while another sets up what comes next. A
// graphics card would only be slowed.
void Renderer::hand_over() const {
  if (in_software_) {
    glFlush();
  }
}

void Renderer::draw_near_meshes(const DrawList& list) const {
  glEnable(GL_CULL_FACE);
  shadow_map_.target().bind_texture(0);
  solid_program_.use();
  posed_.draw();
  for (std::size_t mesh = 0; mesh < meshes_.size(); ++mesh) {
    if (meshes_[mesh].role() != MeshRole::distant) {
      (meshes_[mesh].role() == MeshRole::floor ? floor_program_ : solid_program_).use();
      draw_mesh(list, mesh);
    }
  }
  glDisable(GL_CULL_FACE);
}

void Renderer::draw_distance(const DrawList& list, const Backdrop& backdrop) {
  keep_above_skyline(list, picture_->size(), 1);
  glEnable(GL_CULL_FACE);
  distant_program_.use();
  for (std::size_t mesh = 0; mesh < meshes_.size(); ++mesh) {
    if (meshes_[mesh].role() == MeshRole::distant) {
      draw_mesh(list, mesh);
    }
  }
  glDisable(GL_CULL_FACE);

  glDepthMask(GL_FALSE);
  if (backdrop_cache_) {
    backdrop_cache_->use();
  } else {
    backdrop.use();
  }
  screen_.draw();
  quads_.draw_afar(list);
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace cataclysm::render
