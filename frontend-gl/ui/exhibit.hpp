#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cataclysm/card_text.hpp"
#include "cataclysm/game.hpp"

#include "art/gallery.hpp"
#include "ui/widget.hpp"

// The pieces of Campaign that a widget can show.

namespace cataclysm::ui {

/// Cards that are alike in every way.
struct Stack {
  DeckCard card;
  CardId first{};
  std::int32_t copies = 1;
};

/// Anything that has an emblem, a title and rules.
struct Described {
  art::Subject subject{};
  std::string id;
  std::string title;
  /// Such as "Ring".
  std::string kind;
  RulesText text;
};

/// What a sentry's first figure measures. One that pulses turns its damage into something else.
enum class Yield : std::uint8_t { damage, ward, mana };

struct Exhibit {
  struct CardFace : Stack {};
  /// A card's picture alone.
  struct Thumbnail : Stack {
    bool titled = false;
    /// Whether the whole card shows while it has the focus.
    bool enlarges = true;
  };
  struct Row : Described {};
  /// An upright panel. It may show what becomes of a sentry's figures.
  struct Panel : Described {
    std::optional<SentryFigures> before;
    std::optional<SentryFigures> after;
    Yield yield = Yield::damage;
  };
  struct Hero {
    /// Into `Context::heroes`.
    std::size_t index = 0;
  };

  std::variant<CardFace, Thumbnail, Row, Panel, Hero> form;
  /// Stands over it, and over those that follow.
  std::string heading;
  /// At its foot stands the price or, if it has none, the note.
  std::optional<std::int32_t> price;
  std::string note;
  /// It cannot be had, however many shards the player holds.
  bool gone = false;
};

Widget showing(std::string name, Exhibit exhibit);

/// Sentries, then mutations, then auras, each by name. Without a pile, the whole deck.
std::vector<Stack> stacks_of(const CampaignView& campaign, std::optional<Pile> pile = {});

Described describe(const CampaignRules& rules, BoonKind boon);
Described describe(const CampaignRules& rules, RelicKind relic);
Described describe(const CampaignRules& rules, EquipmentKind piece);
Described describe(const CampaignRules& rules, FamilyModifierKind modifier);
/// "Hourglass: +1 play each turn."
std::string summary_of(const Described& piece);
/// "None in your deck", "2 in your deck".
std::string copies_text(const Campaign& campaign, CardKind kind);

/// The game as `command` would leave it.
Game after(Game game, const Command& command);

Yield yield_of(const CampaignRules::Card& card);

}  // namespace cataclysm::ui
