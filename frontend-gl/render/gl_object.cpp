#include "render/gl_object.hpp"

namespace cataclysm::render {

GlObject::GlObject(GlKind kind) : kind_(kind) {
  switch (kind) {
    case GlKind::buffer:
      glGenBuffers(1, &id_);
      break;
    case GlKind::vertex_array:
      glGenVertexArrays(1, &id_);
      break;
    case GlKind::texture:
      glGenTextures(1, &id_);
      break;
    case GlKind::sampler:
      glGenSamplers(1, &id_);
      break;
    case GlKind::framebuffer:
      glGenFramebuffers(1, &id_);
      break;
    case GlKind::renderbuffer:
      glGenRenderbuffers(1, &id_);
      break;
    case GlKind::program:
      id_ = glCreateProgram();
      break;
    case GlKind::vertex_shader:
      id_ = glCreateShader(GL_VERTEX_SHADER);
      break;
    case GlKind::fragment_shader:
      id_ = glCreateShader(GL_FRAGMENT_SHADER);
      break;
  }
}

// OpenGL ignores the name 0, which is what a moved-from object holds.
GlObject::~GlObject() {
  switch (kind_) {
    case GlKind::buffer:
      glDeleteBuffers(1, &id_);
      break;
    case GlKind::vertex_array:
      glDeleteVertexArrays(1, &id_);
      break;
    case GlKind::texture:
      glDeleteTextures(1, &id_);
      break;
    case GlKind::sampler:
      glDeleteSamplers(1, &id_);
      break;
    case GlKind::framebuffer:
      glDeleteFramebuffers(1, &id_);
      break;
    case GlKind::renderbuffer:
      glDeleteRenderbuffers(1, &id_);
      break;
    case GlKind::program:
      glDeleteProgram(id_);
      break;
    case GlKind::vertex_shader:
    case GlKind::fragment_shader:
      glDeleteShader(id_);
      break;
  }
}

}  // namespace cataclysm::render
