#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "render/backdrop.hpp"
#include "render/draw_list.hpp"
#include "render/driver.hpp"
#include "render/effort.hpp"
#include "render/mesh.hpp"
#include "render/post_process.hpp"
#include "render/quad_painter.hpp"
#include "render/shaders.hpp"
#include "render/shadow_map.hpp"

namespace cataclysm::render {

/// Turns draw lists into pictures, with one call for each mesh, one for all posed models and one
/// for each layer of quads.
class Renderer {
 public:
  /// Needs a current OpenGL context. A mesh's index in `sources` is its number in draw lists.
  /// They are drawn in that order, so put those that hide most first.
  Renderer(std::vector<MeshSource> sources, const Effort& effort);

  void replace_meshes(std::vector<MeshSource> sources);

  /// Without HDR, a hurried renderer draws everything at half the resolution.
  void hurry(bool hurried) { hurried_ = hurried; }

  /// Fills the default framebuffer, which needs a depth buffer, and leaves it bound, with blending,
  /// culling and the depth test off. `sprite_sheet` is sRGB with premultiplied alpha. Drops the
  /// list's weakest lights.
  void draw(DrawList& list, const Backdrop& backdrop, const Texture& sprite_sheet);

 private:
  void fit_picture(glm::vec2 viewport);
  void cast_shadows(const DrawList& list) const;
  void draw_into_picture(const DrawList& list, const Backdrop& backdrop,
                         const Texture& sprite_sheet);
  void draw_directly(const DrawList& list, const Backdrop& backdrop, const Texture& sprite_sheet);
  void stretch_picture() const;
  void draw_mesh(const DrawList& list, std::size_t mesh) const;
  void hand_over() const;
  void draw_near_meshes(const DrawList& list) const;
  void draw_distance(const DrawList& list, const Backdrop& backdrop);

  Effort effort_;
  bool in_software_ = is_software_renderer();
  bool hurried_ = false;
  std::vector<Mesh> meshes_;
  TriangleStream posed_;
  Program caster_program_ = world_program("caster.vert", "caster.frag", effort_);
  Program floor_program_ = world_program("mesh.vert", "mesh.frag", effort_);
  Program solid_program_;
  Program distant_program_ = world_program("distant.vert", "distant.frag", effort_);
  Program stretch_program_ = screen_program("stretch.frag");
  FrameUniforms frame_;
  ShadowMap shadow_map_{effort_};
  QuadPainter quads_{effort_};
  ScreenTriangle screen_;
  /// Of the whole world, or only of the distance when the rest is drawn directly.
  std::optional<Target> picture_;
  std::optional<BackdropCache> backdrop_cache_;
  std::optional<PostProcess> post_process_;
};

}  // namespace cataclysm::render
