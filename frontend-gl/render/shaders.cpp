#include "render/shaders.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace cataclysm::render {
namespace {

constexpr GLuint frame_binding = 0;

/// Mirrors the Frame block of frame.glsl, in the std140 layout.
struct FrameBlock {
  glm::mat4 view_projection;
  glm::mat4 screen_to_ray;
  glm::mat4 shadow_projection;
  glm::vec4 eye;
  glm::vec4 forward;
  glm::vec4 air_low;
  glm::vec4 air_middle;
  glm::vec4 air_high;
  glm::vec4 halo_direction;
  glm::vec4 halo_colour;
  glm::vec4 fog;
  glm::vec4 from_above;
  glm::vec4 from_below;
  glm::vec4 key_direction;
  glm::vec4 key_colour;
  glm::vec4 rim_direction;
  glm::vec4 rim_colour;
  glm::vec4 backlight_direction;
  glm::vec4 backlight_colour;
  glm::vec4 on_sprites;
  glm::vec4 throb;
  glm::vec4 edge_glow;
  glm::vec4 clearing;
  std::array<glm::vec4, FrameUniforms::max_lights> light_places;
  std::array<glm::vec4, FrameUniforms::max_lights> light_colours;
};

std::string_view file(std::string_view name) {
  return content_of(shader_files(), name);
}

/// GLSL has no #include of its own.
std::string with_include(std::string_view source) {
  constexpr std::string_view directive = "#include \"instance.glsl\"";
  if (!source.starts_with(directive)) {
    return std::string(source);
  }
  return std::string(file("instance.glsl")).append(source.substr(directive.size()));
}

Program with_frame(std::string_view vertex_source, std::string_view fragment_source,
                   const Effort& effort) {
  const std::string prelude = fmt::format(
      "const bool hdr = {};\n"
      "const int shadow_taps = {};\n"
      "const int used_lights = {};\n"
      "const int max_lights = {};\n{}{}",
      effort.hdr, effort.shadow_taps, std::min(effort.point_lights, FrameUniforms::max_lights),
      FrameUniforms::max_lights, file("frame.glsl"), file("develop.glsl"));
  Program program(prelude + with_include(vertex_source), prelude + std::string(fragment_source));
  const GLuint block = glGetUniformBlockIndex(program.id(), "Frame");
  if (block != GL_INVALID_INDEX) {
    glUniformBlockBinding(program.id(), block, frame_binding);
  }
  return program;
}

}  // namespace

Program screen_program(std::string_view fragment_file) {
  return {file("screen.vert"), file(fragment_file)};
}

Program world_program(std::string_view vertex_file, std::string_view fragment_file,
                      const Effort& effort) {
  return with_frame(file(vertex_file), file(fragment_file), effort);
}

Program backdrop_program(std::string_view fragment_source, const Effort& effort) {
  return with_frame(file("backdrop.vert"), fragment_source, effort);
}

void FrameUniforms::upload(const DrawList& list, const glm::mat4& shadow_projection) const {
  const Camera& camera = list.camera;
  const Atmosphere& light = list.atmosphere;
  const glm::mat4 rotation{glm::mat3(camera.view())};
  FrameBlock block{
      .view_projection = camera.projection() * camera.view(),
      .screen_to_ray = glm::inverse(camera.projection() * rotation),
      .shadow_projection = shadow_projection,
      .eye = {camera.eye, 0},
      .forward = {glm::normalize(camera.target - camera.eye), 0},
      .air_low = {light.air.low, light.air.low_elevation},
      .air_middle = {light.air.middle, 0},
      .air_high = {light.air.high, light.air.high_elevation},
      .halo_direction = {glm::normalize(light.air.halo.direction), 0},
      .halo_colour = {light.air.halo.colour, 0},
      .fog = {light.fog.start, light.fog.density, light.fog.top, light.fog.thickening},
      .from_above = {light.from_above, 0},
      .from_below = {light.from_below, 0},
      .key_direction = {glm::normalize(light.key.direction), 0},
      .key_colour = {light.key.colour, 0},
      .rim_direction = {glm::normalize(light.rim.direction), 0},
      .rim_colour = {light.rim.colour, 0},
      .backlight_direction = {glm::normalize(light.backlight.direction), 0},
      .backlight_colour = {light.backlight.colour, 0},
      .on_sprites = {light.on_sprites, light.recession},
      .throb = {light.throb_phase, light.throb_depth, light.magic, 0},
      .edge_glow = {list.grade.edge_glow, list.grade.vignette},
      .clearing = {list.clearing.centre, list.clearing.square, list.clearing.depth},
  };
  for (std::size_t index = 0; index < std::min(list.lights.size(), max_lights); ++index) {
    const PointLight& point = list.lights[index];
    block.light_places[index] = {point.position, 1 / point.reach};
    block.light_colours[index] = {point.colour, 0};
  }
  glBindBufferBase(GL_UNIFORM_BUFFER, frame_binding, buffer_.id());
  glBufferData(GL_UNIFORM_BUFFER, sizeof(block), &block, GL_STREAM_DRAW);
}

}  // namespace cataclysm::render
