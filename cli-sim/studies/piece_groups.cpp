#include "studies/piece_groups.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string_view>

#include <fmt/format.h>

#include "cataclysm/spelling.hpp"

#include "faults.hpp"
#include "setup.hpp"

namespace cataclysm::sim {
namespace {

struct Group {
  std::string_view name;
  std::string_view kind;
  /// Whether it leaves out the cards that some hero starts with.
  bool found_only = false;
};

constexpr auto groups = std::to_array<Group>({{"spells", "spell"},
                                              {"works", "work"},
                                              {"cards", "card"},
                                              {"found_cards", "card", true},
                                              {"relics", "relic"},
                                              {"equipment", "equipment"},
                                              {"family_modifiers", "family_modifier"},
                                              {"monsters", "monster"},
                                              {"items", "item"}});

std::vector<std::string> group_names() {
  std::vector<std::string> names;
  names.reserve(groups.size());
  for (const Group& group : groups) {
    names.emplace_back(group.name);
  }
  return names;
}

bool is_in_a_starting_deck(const CampaignRules& campaign, const std::string& id) {
  for (const CampaignRules::Hero& hero : campaign.heroes) {
    for (std::size_t card = 0; card < campaign.cards.size(); ++card) {
      if (hero.deck[card] > 0 && campaign.cards[card].name == id) {
        return true;
      }
    }
  }
  return false;
}

std::vector<Piece> pieces_in(const Rules& rules, const std::string& name) {
  const std::optional<std::string> match = match_name(name, group_names());
  const auto* const group = std::find_if(groups.begin(), groups.end(),
                                         [&](const Group& other) { return other.name == match; });
  if (group == groups.end()) {
    return {cli::piece_named(rules, name)};
  }
  std::vector<Piece> pieces = pieces_of(rules);
  std::erase_if(pieces, [&](const Piece& piece) {
    return piece.kind != group->kind || (group->found_only && rules.campaign &&
                                         is_in_a_starting_deck(*rules.campaign, piece.id));
  });
  if (pieces.empty()) {
    throw InputError("", fmt::format("these rules have no {}", group->name));
  }
  return pieces;
}

}  // namespace

std::string piece_group_names() {
  return fmt::format("{}", fmt::join(group_names(), ", "));
}

std::vector<Piece> pieces_named(const Rules& rules, const std::vector<std::string>& names) {
  std::set<std::string> ids;
  cli::Faults faults;
  for (const std::string& name : names) {
    faults.attempt([&] {
      for (const Piece& piece : pieces_in(rules, name)) {
        ids.insert(piece.id);
      }
    });
  }
  faults.raise();
  std::vector<Piece> pieces = pieces_of(rules);
  std::erase_if(pieces, [&ids](const Piece& piece) { return !ids.contains(piece.id); });
  return pieces;
}

}  // namespace cataclysm::sim
