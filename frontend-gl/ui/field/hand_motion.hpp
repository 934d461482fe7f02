#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cataclysm/events.hpp"

#include "ui/field/plan.hpp"

namespace cataclysm::ui {

/// A card on its way to where it belongs.
struct MovingCard {
  CardId id{};
  DeckCard card;
  Rect rect;
  /// From 0 to 1, as it is pointed at or held.
  float raised = 0;
  float opacity = 0;
  /// Seconds until it leaves the draw pile.
  float wait = 0;
  /// Where it goes, once it is no longer in the hand.
  std::optional<Rect> exit;
};

/// Deals the hand, raises the card that is pointed at, and sends a played one to its plinth.
class HandMotion {
 public:
  /// `attended` names a widget, or is empty.
  void update(const FieldPlan& plan, std::span<const Event> events, std::optional<CardId> held,
              std::string_view attended, float seconds);

  /// From the back to the front.
  const std::vector<MovingCard>& cards() const { return cards_; }

 private:
  void deal(const FieldPlan& plan);

  std::vector<MovingCard> cards_;
};

}  // namespace cataclysm::ui
