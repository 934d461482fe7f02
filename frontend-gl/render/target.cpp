#include "render/target.hpp"

#include <stdexcept>

namespace cataclysm::render {
namespace {

void allocate_texture(TargetKind kind, glm::ivec2 size) {
  const auto allocate = [size](GLint storage, GLenum channels, GLenum type) {
    glTexImage2D(GL_TEXTURE_2D, 0, storage, size.x, size.y, 0, channels, type, nullptr);
  };
  if (kind == TargetKind::shadow) {
    allocate(GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  } else if (kind == TargetKind::bytes || kind == TargetKind::bytes_with_depth) {
    allocate(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
  } else {
    allocate(GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT);
  }
}

}  // namespace

Target::Target(TargetKind kind, glm::ivec2 size) : size_(size) {
  bind_texture(0);
  allocate_texture(kind, size);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  const GLenum attachment = kind == TargetKind::shadow ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture_.id(), 0);
  if (kind == TargetKind::shadow) {
    const GLenum no_colour = GL_NONE;
    glDrawBuffers(1, &no_colour);
    glReadBuffer(no_colour);
  } else if (kind == TargetKind::hdr_with_depth || kind == TargetKind::bytes_with_depth) {
    const GLuint depth = depth_.emplace(GlKind::renderbuffer).id();
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error("the graphics driver cannot draw into an off-screen picture");
  }
}

void Target::draw_into() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, size_.x, size_.y);
}

void Target::bind_texture(int unit) const {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture_.id());
}

void draw_into_screen(glm::ivec2 size) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, size.x, size.y);
}

}  // namespace cataclysm::render
