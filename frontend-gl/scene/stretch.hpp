#pragma once

#include "cataclysm/campaign_names.hpp"

namespace cataclysm::scene {

/// A length of the path that one kind of terrain covers.
struct Stretch {
  TerrainKind kind = TerrainKind::mire;
  float from = 0;
  float to = 0;

  float length() const { return to - from; }
  float middle() const { return (from + to) / 2; }
  /// The x that lies `share` of the way along it.
  float at(float share) const { return from + length() * share; }
  /// Tells one stretch's artwork from another's.
  int seed() const { return static_cast<int>(from); }
  /// How many things it takes to set `density` of them on each unit of its length.
  int count(float density) const { return 1 + static_cast<int>(length() * density); }

  bool operator==(const Stretch&) const = default;
};

}  // namespace cataclysm::scene
