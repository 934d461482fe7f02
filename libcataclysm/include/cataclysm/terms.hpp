#pragma once

#include <cstdint>

#include "cataclysm/units.hpp"

namespace cataclysm {

/// An amount of each resource: a price, a reward or a gift.
struct Bundle {
  Points life{};
  Mana mana{};
  Points tower{};
  Points sanity{};
  Points ward{};
  std::int32_t herbs = 0;
  std::int32_t dust = 0;
  std::int32_t stone = 0;
  std::int32_t lore = 0;
  std::int32_t potions = 0;
};

/// What a work costs besides its action, and what it gives before the bars' limits.
struct WorkTerms {
  Bundle cost{};
  Bundle gain{};
};

/// A spell's figures at the wizard's present lore, with all that modifies them.
struct SpellTerms {
  Mana mana;
  Duration cooldown;
  Points damage;
  std::int32_t lore_needed = 0;
  /// For lack of lore, or because it is banned.
  bool locked = false;
  bool banned = false;
};

}  // namespace cataclysm
