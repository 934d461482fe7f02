#pragma once

#include "render/effort.hpp"
#include "scene/preferences.hpp"

namespace cataclysm::scene {

constexpr render::Effort effort_for(Quality quality) {
  switch (quality) {
    case Quality::low:
      return {.hdr = false,
              .point_lights = 6,
              .shadow_map_size = {1536, 448},
              .shadow_taps = 1,
              .shadows_on_solids = false,
              .shadow_interval = 20,
              .backdrop_slices = 10};
    case Quality::medium:
      return {.most_rows = 900,
              .point_lights = 10,
              .shadow_map_size = {2048, 512},
              .shadow_taps = 1,
              .shadow_interval = 2,
              .backdrop_slices = 4};
    case Quality::high:
      break;
  }
  return {};
}

}  // namespace cataclysm::scene
