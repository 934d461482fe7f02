#pragma once

#include "render/backdrop.hpp"
#include "render/program.hpp"
#include "render/texture.hpp"
#include "scene/mood.hpp"

namespace cataclysm::scene {

/// Stars, clouds, the rift, the moon and what one place adds to them.
class Sky : public render::Backdrop {
 public:
  /// Needs a current OpenGL context.
  Sky(const Heavens& heavens, const render::Effort& effort);

  void show(const Mood& mood, float time);
  /// Call it after `show` in a frame whose camera has turned.
  void unsettle() { steady_ = false; }
  void use() const override;
  bool is_steady() const override { return steady_; }

 private:
  Heavens heavens_;
  render::Program program_;
  render::Texture noise_;
  Mood mood_;
  float time_ = 0;
  bool steady_ = false;
};

}  // namespace cataclysm::scene
