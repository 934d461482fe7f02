#include "render/program.hpp"

#include <array>
#include <stdexcept>
#include <string>

#include "render/driver.hpp"

namespace cataclysm::render {
namespace {

constexpr std::string_view desktop_prelude = "#version 330 core\n";
/// A phone takes a lower precision at its word, and a sampler's would clip the HDR picture.
constexpr std::string_view embedded_prelude =
    "#version 300 es\n"
    "precision highp float;\n"
    "precision highp int;\n"
    "precision highp sampler2D;\n"
    "precision highp sampler2DShadow;\n";
constexpr GLsizei log_size = 4096;

GlObject compile(GlKind kind, std::string_view source) {
  GlObject shader(kind);
  const std::string text =
      std::string(is_embedded_gl() ? embedded_prelude : desktop_prelude).append(source);
  const char* const start = text.c_str();
  glShaderSource(shader.id(), 1, &start, nullptr);
  glCompileShader(shader.id());

  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    std::array<char, log_size> log{};
    glGetShaderInfoLog(shader.id(), log_size, nullptr, log.data());
    throw std::runtime_error(std::string("the graphics driver refused a shader: ") + log.data());
  }
  return shader;
}

}  // namespace

Program::Program(std::string_view vertex_source, std::string_view fragment_source) {
  const GlObject vertex = compile(GlKind::vertex_shader, vertex_source);
  const GlObject fragment = compile(GlKind::fragment_shader, fragment_source);
  glAttachShader(id(), vertex.id());
  glAttachShader(id(), fragment.id());
  glLinkProgram(id());

  GLint linked = GL_FALSE;
  glGetProgramiv(id(), GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, log_size> log{};
    glGetProgramInfoLog(id(), log_size, nullptr, log.data());
    throw std::runtime_error(std::string("the graphics driver cannot link shaders: ") + log.data());
  }
}

void Program::use() const {
  glUseProgram(id());
}

void Program::set(const char* name, int value) const {
  glUniform1i(location(name), value);
}

void Program::set(const char* name, float value) const {
  glUniform1f(location(name), value);
}

void Program::set(const char* name, glm::vec2 value) const {
  glUniform2f(location(name), value.x, value.y);
}

void Program::set(const char* name, glm::vec3 value) const {
  glUniform3f(location(name), value.x, value.y, value.z);
}

void Program::set(const char* name, glm::vec4 value) const {
  glUniform4f(location(name), value.x, value.y, value.z, value.w);
}

void Program::set(const char* name, const glm::mat4& value) const {
  glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0][0]);
}

GLint Program::location(const char* name) const {
  return glGetUniformLocation(id(), name);
}

}  // namespace cataclysm::render
