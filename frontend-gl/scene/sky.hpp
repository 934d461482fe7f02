#pragma once

#include "render/program.hpp"
#include "render/renderer.hpp"
#include "render/texture.hpp"
#include "scene/mood.hpp"

namespace cataclysm::scene {

/// Stars, clouds, the rift and the moon.
class Sky : public render::Backdrop {
 public:
  /// Needs a current OpenGL context.
  Sky();

  void show(const Mood& mood, float time);
  void use() const override;

 private:
  render::Program program_;
  render::Texture noise_;
  Mood mood_;
  float time_ = 0;
};

}  // namespace cataclysm::scene
