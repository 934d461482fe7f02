#include "ui/field/hand_motion.hpp"

#include <algorithm>
#include <tuple>
#include <variant>

#include <glm/common.hpp>

#include "render/motion.hpp"

namespace cataclysm::ui {
namespace {

constexpr float seconds_between_deals = 0.09F;
constexpr float dealing_rate = 14;
constexpr float leaving_rate = 9;
constexpr float fade_in_seconds = 0.08F;
constexpr float fade_out_seconds = 0.4F;

constexpr glm::vec2 smallest_card{25, 35};
constexpr float enlargement = 1.2F;
/// A card that is pointed at is at least this tall, so that it can be read.
constexpr float legible_height = 215;
constexpr float held_lift = 16;

Rect enlarged(const Rect& face) {
  const glm::vec2 size = face.size() * std::max(enlargement, legible_height / face.height);
  return {face.centre().x - size.x / 2, face.bottom() - size.y, size.x, size.y};
}

void ease(Rect& rect, const Rect& goal, float share) {
  rect = Rect::around(glm::mix(rect.centre(), goal.centre(), share),
                      glm::mix(rect.size(), goal.size(), share));
}

Rect exit_for(const MovingCard& card, const FieldPlan& plan, std::span<const Event> events) {
  for (const Event& event : events) {
    const auto* play = std::get_if<CardPlayed>(&event);
    if (play == nullptr || play->kind != card.card.kind) {
      continue;
    }
    if (const PlinthSpot* const spot = find_spot(plan.plinths, name_of(play->plinth))) {
      return Rect::around(spot->rect.centre(), smallest_card);
    }
  }
  return card.rect.moved({0, card.rect.height});
}

}  // namespace

void HandMotion::update(const FieldPlan& plan, std::span<const Event> events,
                        std::optional<CardId> held, std::string_view attended, float seconds) {
  deal(plan);
  for (MovingCard& card : cards_) {
    const CardSpot* const spot = find_spot(plan.cards, name_of(card.id));
    if (spot == nullptr || card.exit) {
      card.exit = card.exit.value_or(exit_for(card, plan, events));
      ease(card.rect, *card.exit, render::catch_up(leaving_rate, seconds));
      card.opacity -= seconds / fade_out_seconds;
      continue;
    }
    card.wait -= seconds;
    if (card.wait > 0) {
      continue;
    }
    const float lift = plan.compact ? held_lift / 2 : held_lift;
    const bool is_pointed_at = spot->name == attended;
    const Rect rest = spot->face.moved({0, card.id == held ? -lift : 0});
    const float share = render::catch_up(dealing_rate, seconds);
    ease(card.rect, is_pointed_at && !plan.compact ? enlarged(spot->face) : rest, share);
    card.raised = glm::mix(card.raised, is_pointed_at || card.id == held ? 1.F : 0.F, share);
    card.opacity = std::min(card.opacity + seconds / fade_in_seconds, 1.F);
  }
  std::erase_if(cards_, [](const MovingCard& card) { return card.exit && card.opacity <= 0; });

  const auto depth = [&](const MovingCard& card) {
    return std::tuple(card.exit.has_value(), name_of(card.id) == attended, card.id == held,
                      card.rect.centre().x);
  };
  std::sort(cards_.begin(), cards_.end(),
            [&](const MovingCard& a, const MovingCard& b) { return depth(a) < depth(b); });
}

void HandMotion::deal(const FieldPlan& plan) {
  float wait = 0;
  for (const CardSpot& spot : plan.cards) {
    const auto is_it = [&](const MovingCard& card) { return card.id == spot.card && !card.exit; };
    if (std::none_of(cards_.begin(), cards_.end(), is_it)) {
      cards_.push_back({.id = spot.card,
                        .card = plan.campaign.state().of(spot.card),
                        .rect = Rect::around(plan.piles[Pile::draw].rect.centre(), smallest_card),
                        .wait = wait});
      wait += seconds_between_deals;
    }
  }
}

}  // namespace cataclysm::ui
