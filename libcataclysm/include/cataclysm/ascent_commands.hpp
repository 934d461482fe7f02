#pragma once

#include <concepts>

#include "cataclysm/ascent_names.hpp"

namespace cataclysm {

/// Finishes the present step, and then walks there by the shortest path.
struct WalkTo {
  Tile tile;

  friend bool operator==(WalkTo, WalkTo) = default;
};

/// Takes the climber's turn in a fight, as `Flee` and `UseItem` do.
struct Hit {
  Attack attack{};

  friend bool operator==(Hit, Hit) = default;
};

struct Flee {
  friend bool operator==(Flee, Flee) = default;
};

/// In a fight or out of one.
struct UseItem {
  ItemKind item{};

  friend bool operator==(UseItem, UseItem) = default;
};

/// Whatever no longer fits in the pack is put down with it.
struct DropItem {
  ItemKind item{};

  friend bool operator==(DropItem, DropItem) = default;
};

/// Picks up an item that lies on the climber's tile.
struct TakeItem {
  ItemKind item{};

  friend bool operator==(TakeItem, TakeItem) = default;
};

/// Spends the point of a new level.
struct Train {
  Talent talent{};

  friend bool operator==(Train, Train) = default;
};

template <class T>
concept AscentCommand = std::same_as<T, WalkTo> || std::same_as<T, Hit> || std::same_as<T, Flee> ||
                        std::same_as<T, UseItem> || std::same_as<T, DropItem> ||
                        std::same_as<T, TakeItem> || std::same_as<T, Train>;

}  // namespace cataclysm
