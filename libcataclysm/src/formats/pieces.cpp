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

/// A piece that is there unless it is banned.
Piece ever_present(std::string_view kind, std::string_view list, std::string_view id, bool banned) {
  const std::string section = fmt::format("{}.{}", list, id);
  return {.id = std::string(id),
          .kind = std::string(kind),
          .banned = banned,
          .at_hand = !banned,
          .ban = {section + ".banned=true"},
          .grant = {section + ".banned=false"}};
}

/// A piece that a run may find, or start with.
Piece findable(std::string_view kind, std::string_view list, const std::string& id, bool banned,
               bool is_held) {
  const std::string section = fmt::format("{}.{}", list, id);
  return {.id = id,
          .kind = std::string(kind),
          .banned = banned,
          .at_hand = !banned && is_held,
          .ban = {section + ".banned=true"},
          .grant = {section + ".banned=false", section + ".granted=true"}};
}

/// `is_held(index)` says whether a run starts with it though it is not granted.
template <class Item, class IsHeld>
void add_pieces(std::vector<Piece>& pieces, std::string_view kind, std::string_view list,
                const std::vector<Item>& items, IsHeld is_held) {
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Item& item = items[index];
    pieces.push_back(findable(kind, fmt::format("campaign.{}", list), item.name, item.supply.banned,
                              item.supply.granted || is_held(index)));
  }
}

void add_pieces(std::vector<Piece>& pieces, const CampaignRules& campaign) {
  const std::vector<std::int32_t>& deck = campaign.of(campaign.hero).deck;
  const auto never = [](std::size_t /*index*/) { return false; };
  if (campaign.climb) {
    pieces.push_back(ever_present("work", "campaign", "climb", campaign.climb->banned));
  }
  add_pieces(pieces, "card", "cards", campaign.cards,
             [&deck](std::size_t index) { return deck[index] > 0; });
  add_pieces(pieces, "relic", "relics", campaign.relics, never);
  add_pieces(pieces, "equipment", "equipment", campaign.equipment, never);
  add_pieces(pieces, "family_modifier", "family_modifiers", campaign.family_modifiers, never);
}

std::vector<Piece> pieces_in(const AscentRules& ascent) {
  std::vector<Piece> pieces;
  pieces.reserve(ascent.monsters.size() + ascent.items.size());
  for (const AscentRules::Monster& monster : ascent.monsters) {
    pieces.push_back(ever_present("monster", "ascent.monsters", monster.name, monster.banned));
  }
  for (const AscentRules::Item& item : ascent.items) {
    pieces.push_back(findable("item", "ascent.items", item.name, item.banned, item.granted));
  }
  return pieces;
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
  if (rules.is_ascent()) {
    return pieces_in(*rules.ascent);
  }
  std::vector<Piece> pieces;
  pieces.reserve(count_of<Spell> + count_of<Work>);
  for (const Spell spell : all_of<Spell>()) {
    pieces.push_back(piece_for(rules, spell));
  }
  for (const Work work : all_of<Work>()) {
    pieces.push_back(ever_present("work", "work", key_of(work), rules.work.banned[work]));
  }
  if (rules.campaign) {
    add_pieces(pieces, *rules.campaign);
  }
  return pieces;
}

Piece find_piece(const Rules& rules, std::string_view id) {
  const std::vector<Piece> pieces = pieces_of(rules);
  const std::vector<std::string> ids = ids_of(pieces);
  const std::optional<std::string> match = match_name(id, ids);
  if (!match && rules.campaign) {
    throw InputError("", unknown("spell, work, card, relic or ware", trimmed(id), ids));
  }
  if (!match) {
    const std::string_view what = rules.ascent ? "monster or item" : "spell or work";
    throw InputError("", fmt::format("{} (give one of: {})", unknown(what, trimmed(id), ids),
                                     fmt::join(ids, ", ")));
  }
  return *std::find_if(pieces.begin(), pieces.end(),
                       [&match](const Piece& piece) { return piece.id == *match; });
}

}  // namespace cataclysm
