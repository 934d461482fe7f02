#pragma once

#include <cstdint>

#include "cataclysm/campaign_names.hpp"

namespace cataclysm {

/// At dusk or in a lull. An aura spreads to both sides of `plinth`, and further to the right if its
/// span is even.
struct PlayCard {
  CardId card{};
  PlinthId plinth{};

  friend bool operator==(PlayCard, PlayCard) = default;
};

/// Calls the next wave, or leaves the shop.
struct Proceed {
  friend bool operator==(Proceed, Proceed) = default;
};

/// Takes one option of the offer, counted from 0.
struct Choose {
  std::uint8_t option = 0;

  friend bool operator==(Choose, Choose) = default;
};

/// Takes none of the cards or relics on offer, but its lore if it has any.
struct Decline {
  friend bool operator==(Decline, Decline) = default;
};

struct Buy {
  Shelf shelf{};
  std::uint8_t ware = 0;

  friend bool operator==(Buy, Buy) = default;
};

struct UpgradeCard {
  CardId card{};

  friend bool operator==(UpgradeCard, UpgradeCard) = default;
};

struct ChooseClass {
  CardId card{};
  Branch branch{};

  friend bool operator==(ChooseClass, ChooseClass) = default;
};

struct RemoveCard {
  CardId card{};

  friend bool operator==(RemoveCard, RemoveCard) = default;
};

/// By day or in the shop: puts on a piece that is owned, in place of the one longest in its slot.
struct Wear {
  EquipmentKind piece{};

  friend bool operator==(Wear, Wear) = default;
};

/// Day work, once a day: goes inside the tower, until a ladder is reached or the climber falls.
struct Climb {
  friend bool operator==(Climb, Climb) = default;
};

}  // namespace cataclysm
