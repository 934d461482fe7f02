#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "cataclysm/embedded.hpp"

#include "render/draw_list.hpp"
#include "render/program.hpp"

namespace cataclysm::render {

std::span<const EmbeddedFile> shader_files();

/// A pass over the whole picture. `fragment_file` is one of `shader_files`.
Program screen_program(std::string_view fragment_file);
/// Both shaders may use all that frame.glsl declares.
Program world_program(std::string_view vertex_file, std::string_view fragment_file);
/// Paints whatever no mesh covers. `fragment_source` may use frame.glsl, and is given the
/// direction of each pixel as `v_ray`.
Program backdrop_program(std::string_view fragment_source);

/// The camera and the lights, as frame.glsl declares them.
class FrameUniforms {
 public:
  static constexpr std::size_t max_lights = 16;

  /// Lights beyond `max_lights` are ignored.
  void upload(const DrawList& list) const;

 private:
  GlObject buffer_{GlKind::buffer};
};

}  // namespace cataclysm::render
