#pragma once

#include "render/gl_object.hpp"

namespace cataclysm::render {

/// A way of filtering that overrides a texture's own.
class Sampler {
 public:
  Sampler(GLint shrinking, GLint enlarging) {
    glSamplerParameteri(sampler_.id(), GL_TEXTURE_MIN_FILTER, shrinking);
    glSamplerParameteri(sampler_.id(), GL_TEXTURE_MAG_FILTER, enlarging);
    glSamplerParameteri(sampler_.id(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler_.id(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }

  /// Both concern the first texture unit.
  void bind() const { glBindSampler(0, sampler_.id()); }
  static void unbind() { glBindSampler(0, 0); }

 private:
  GlObject sampler_{GlKind::sampler};
};

}  // namespace cataclysm::render
