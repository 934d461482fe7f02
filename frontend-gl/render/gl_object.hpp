#pragma once

#include <glad/gl.h>

#include <cstdint>
#include <utility>

namespace cataclysm::render {

enum class GlKind : std::uint8_t {
  buffer,
  vertex_array,
  texture,
  sampler,
  framebuffer,
  renderbuffer,
  program,
  vertex_shader,
  fragment_shader,
};

/// Owns one OpenGL object. The context must outlive it.
class GlObject {
 public:
  explicit GlObject(GlKind kind);
  ~GlObject();

  GlObject(GlObject&& other) noexcept : kind_(other.kind_), id_(std::exchange(other.id_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(id_, other.id_);
    return *this;
  }

  GLuint id() const { return id_; }

 private:
  GlKind kind_;
  GLuint id_ = 0;
};

}  // namespace cataclysm::render
