#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/draw/easel.hpp"

namespace cataclysm::ui {

/// A card of this size has text of the size of `type::note`, unless it has much to say.
inline constexpr glm::vec2 card_size{150, 210};

/// For a sentry that has no rules of its own.
inline constexpr std::string_view plain_sentry_text = "Shoots the raider nearest the tower.";

/// How a card is shown.
struct CardLook {
  /// From 0 to 1, as it is pointed at: it glows, and casts a deeper shadow.
  float raised = 0;
  bool unplayable = false;
  /// The share of its width, from the left, that the title keeps to.
  float uncovered = 1;
  /// Only the picture and the title, in a `rect` of any shape.
  bool brief = false;
  /// In place of those that a sentry would have on bare ground.
  std::optional<SentryFigures> figures;
};

/// Draws a card of the game's Campaign in `rect`, which has about the shape of `card_size`.
void draw_card_face(const Easel& easel, const DeckCard& card, const Rect& rect,
                    const CardLook& look = {});
/// Only the illustration, cropped to fill `rect`.
void draw_card_art(const Easel& easel, const CampaignRules::Card& card, const Rect& rect,
                   float saturation = 1);

Color color_of(Family family);
Color color_of(const CampaignRules::Card& card);
/// "Arrow sentry", "Mutation".
std::string type_text(const CampaignRules::Card& card);

}  // namespace cataclysm::ui
