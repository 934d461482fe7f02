#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "cataclysm/embedded.hpp"

#include "render/draw_list.hpp"
#include "render/effort.hpp"
#include "render/program.hpp"

namespace cataclysm::render {

std::span<const EmbeddedFile> shader_files();

/// A pass over the whole picture. `fragment_file` is one of `shader_files`.
Program screen_program(std::string_view fragment_file);
/// Both shaders may use all that frame.glsl and develop.glsl declare. The vertex shader may begin
/// by including instance.glsl.
Program world_program(std::string_view vertex_file, std::string_view fragment_file,
                      const Effort& effort);
/// Paints whatever no mesh covers. `fragment_source` is given the direction of each pixel as
/// `v_ray`, and puts its colour through `finish_backdrop`.
Program backdrop_program(std::string_view fragment_source, const Effort& effort);

/// The camera and the lights, as frame.glsl declares them.
class FrameUniforms {
 public:
  static constexpr std::size_t max_lights = 16;

  /// Lights beyond `max_lights` are ignored.
  void upload(const DrawList& list, const glm::mat4& shadow_projection) const;

 private:
  GlObject buffer_{GlKind::buffer};
};

}  // namespace cataclysm::render
