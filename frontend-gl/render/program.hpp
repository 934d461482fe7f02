#pragma once

#include <string_view>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "render/gl_object.hpp"

namespace cataclysm::render {

/// A linked pair of shaders. Sources have no #version line, so that one text serves OpenGL 3.3
/// and WebGL2.
class Program {
 public:
  /// Throws std::runtime_error with the driver's log.
  Program(std::string_view vertex_source, std::string_view fragment_source);

  void use() const;
  GLuint id() const { return program_.id(); }

  /// These set a uniform of the program in use.
  void set(const char* name, int value) const;
  void set(const char* name, float value) const;
  void set(const char* name, glm::vec2 value) const;
  void set(const char* name, glm::vec3 value) const;
  void set(const char* name, glm::vec4 value) const;
  void set(const char* name, const glm::mat4& value) const;

 private:
  GLint location(const char* name) const;

  GlObject program_{GlKind::program};
};

}  // namespace cataclysm::render
