#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/buffers.hpp"
#include "render/draw_list.hpp"
#include "render/post_process.hpp"
#include "render/shaders.hpp"
#include "render/target.hpp"
#include "render/texture.hpp"

namespace cataclysm::render {

/// What lies behind all meshes, such as a sky.
class Backdrop {
 public:
  virtual ~Backdrop() = default;

  /// Puts a `backdrop_program` in use, with its uniforms and textures.
  virtual void use() const = 0;
};

/// Turns draw lists into pictures, with one call for each mesh and one for each layer of quads.
class Renderer {
 public:
  /// Needs a current OpenGL context. A model's index in `models` is its number in draw lists.
  /// They are drawn in that order, so put those that hide most first.
  explicit Renderer(std::span<const Model> models);

  /// The world is drawn at this share of the framebuffer's width and height, then stretched.
  void set_render_scale(float scale) { render_scale_ = scale; }

  /// Fills the default framebuffer and leaves it bound, with blending, culling and the depth test
  /// off. `sprite_sheet` is sRGB with premultiplied alpha. Drops the list's weakest lights.
  void draw(DrawList& list, const Backdrop& backdrop, const Texture& sprite_sheet);

 private:
  void begin_picture(glm::vec2 viewport);
  void draw_meshes(const DrawList& list) const;
  void draw_quads(const DrawList& list, const Texture& sprite_sheet);

  float render_scale_ = 1;
  std::vector<Mesh> meshes_;
  Program mesh_program_ = world_program("mesh.vert", "mesh.frag");
  Program sprite_program_ = world_program("sprite.vert", "sprite.frag");
  Program glow_program_ = world_program("glow.vert", "glow.frag");
  Texture glow_shapes_{paint_glow_shapes()};
  FrameUniforms frame_;
  QuadStream quads_;
  ScreenTriangle screen_;
  std::optional<Target> picture_;
  PostProcess post_process_;
};

}  // namespace cataclysm::render
