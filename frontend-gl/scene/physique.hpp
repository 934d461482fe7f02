#pragma once

#include "art/atlas.hpp"

namespace cataclysm::scene {

/// How a figure was drawn, at a scale of one.
struct Physique {
  /// Of the hit circle that it was drawn to fit.
  float radius = 0.5F;
  /// From its anchor to just over its head.
  float head = 2.5F;
  float shadow = 0.8F;
  /// The ground that one cycle of its walk covers.
  float stride = 2.2F;
  /// Its anchor is the middle of its body, and not its feet.
  bool hovers = false;
  bool hero = false;
  bool boss = false;
};

constexpr Physique physique_of(art::Figure figure) {
  using art::Figure;
  switch (figure) {
    case Figure::wizard:
    case Figure::groundskeeper:
    case Figure::futurist:
      return {.stride = 4.2F, .hero = true};
    case Figure::demon:
      return {.radius = 0.85F, .head = 3.1F, .shadow = 1.2F};
    case Figure::voidling:
      return {.radius = 0.55F, .head = 1.2F, .hovers = true};
    case Figure::iron_reeve:
      return {.radius = 1.4F, .head = 4.8F, .shadow = 2.2F, .boss = true};
    case Figure::cinder_matron:
      return {.radius = 1.2F, .head = 5, .shadow = 2, .boss = true};
    case Figure::hollow_eye:
      return {.radius = 1.3F, .head = 2.4F, .shadow = 2.6F, .hovers = true, .boss = true};
    case Figure::rift_sovereign:
      return {.radius = 1.5F, .head = 5.6F, .shadow = 2.1F, .boss = true};
    default:
      return {};
  }
}

}  // namespace cataclysm::scene
