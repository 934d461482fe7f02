#pragma once

#include <cstdint>

namespace cataclysm::scene {

/// How much work the picture is worth. `low` is meant for software renderers.
enum class Quality : std::uint8_t { low, medium, high };

struct Comfort {
  /// Scales the camera's shake. 0 holds it still.
  float shake = 1;
  /// Tames hit flashes, beams and flicker.
  bool reduced_flashes = false;

  /// What flashes or flickers is scaled by this.
  float flashing() const { return reduced_flashes ? 0.3F : 1; }
};

}  // namespace cataclysm::scene
