#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/rules.hpp"

namespace cataclysm {

/// A part of the game that rules can ban or grant, so that its worth can be measured.
struct Piece {
  /// Such as "void_lance".
  std::string id;
  /// "spell", "work", "card", "relic", "equipment", "family_modifier", "monster" or "item".
  std::string kind;
  bool banned = false;
  /// Whether a run can use it from the start: it is not banned, nor locked at the starting lore,
  /// nor still to be found.
  bool at_hand = false;
  /// The overrides that ban it.
  std::vector<std::string> ban;
  /// The overrides that put it at hand.
  std::vector<std::string> grant;
};

/// The spells, then the works, then Campaign's pieces. Ascent has only its monsters and items.
std::vector<Piece> pieces_of(const Rules& rules);

/// `id` may be in any case, with spaces around it. Throws InputError if there is no such piece.
Piece find_piece(const Rules& rules, std::string_view id);

}  // namespace cataclysm
