#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "render/buffers.hpp"
#include "render/effort.hpp"
#include "render/program.hpp"
#include "render/target.hpp"

namespace cataclysm::render {

/// What lies behind all meshes, such as a sky.
class Backdrop {
 public:
  virtual ~Backdrop() = default;

  /// Puts a `backdrop_program` in use, with its uniforms and textures.
  virtual void use() const = 0;
  /// Whether it looks all but the same as in the last frame.
  virtual bool is_steady() const = 0;
};

/// Keeps a picture of a backdrop, which is far cheaper to copy than to paint. This relies on a
/// camera that moves but never turns.
class BackdropCache {
 public:
  explicit BackdropCache(const Effort& effort);

  /// Repaints one slice, or all if that is not enough. It leaves another framebuffer bound.
  void refresh(const Backdrop& backdrop, glm::ivec2 size, float skyline);
  /// Puts a program in use that paints as the backdrop would.
  void use() const;

 private:
  TargetKind kind_;
  int slices_;
  int next_slice_ = 0;
  Program copy_;
  ScreenTriangle screen_;
  std::optional<Target> picture_;
};

}  // namespace cataclysm::render
