#include "cataclysm/pieces.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/spelling.hpp"

#include "core/text.hpp"

namespace cataclysm {
namespace {

Piece piece_for(const Rules& rules, Spell spell) {
  const Rules::Casting& casting = rules.spells.casting[spell];
  const std::string id(key_of(spell));
  const std::string section = "spells." + id;
  return {.id = id,
          .kind = "spell",
          .banned = casting.banned,
          .at_hand = !casting.is_locked_at(rules.start.lore),
          .ban = {section + ".banned=true"},
          .grant = {section + ".banned=false", section + ".lore=0"}};
}

Piece piece_for(const Rules& rules, Work work) {
  const std::string id(key_of(work));
  const std::string section = "work." + id;
  return {.id = id,
          .kind = "work",
          .banned = rules.work.banned[work],
          .at_hand = !rules.work.banned[work],
          .ban = {section + ".banned=true"},
          .grant = {section + ".banned=false"}};
}

std::vector<std::string> ids_of(const std::vector<Piece>& pieces) {
  std::vector<std::string> ids;
  ids.reserve(pieces.size());
  for (const Piece& piece : pieces) {
    ids.push_back(piece.id);
  }
  return ids;
}

}  // namespace

std::vector<Piece> pieces_of(const Rules& rules) {
  std::vector<Piece> pieces;
  pieces.reserve(count_of<Spell> + count_of<Work>);
  for (const Spell spell : all_of<Spell>()) {
    pieces.push_back(piece_for(rules, spell));
  }
  for (const Work work : all_of<Work>()) {
    pieces.push_back(piece_for(rules, work));
  }
  return pieces;
}

Piece find_piece(const Rules& rules, std::string_view id) {
  const std::vector<Piece> pieces = pieces_of(rules);
  const std::vector<std::string> ids = ids_of(pieces);
  const std::optional<std::string> match = match_name(id, ids);
  if (!match) {
    throw InputError("",
                     fmt::format("{} (give one of: {})", unknown("spell or work", trimmed(id), ids),
                                 fmt::join(ids, ", ")));
  }
  return *std::find_if(pieces.begin(), pieces.end(),
                       [&match](const Piece& piece) { return piece.id == *match; });
}

}  // namespace cataclysm
