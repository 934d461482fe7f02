#include <algorithm>
#include <tuple>

#include "ui/field/placing.hpp"

namespace cataclysm::ui::placing {
namespace {

constexpr glm::vec2 pile_size{60, 46};
constexpr float plays_height = 50;
constexpr glm::vec2 call_size{196, 44};
constexpr float card_shape = 5.F / 7;
/// The hand takes this share of the window's height, which keeps it under the path.
constexpr float hand_share = 0.28F;
constexpr float shortest_card = 150;
constexpr float tallest_card = 210;
constexpr float card_gap = 8;
/// In a compact hand. The lower is for one that lies above the viewer.
constexpr float tallest_token = 104;
constexpr float lowest_token = 56;

/// The plays and the call flank the hand. The piles are left to the tray's Deck.
void place_compact_turn_buttons(FieldPlan& plan, const Context& context, const Layout& layout) {
  const float foot = context.viewing ? layout.viewer.top - gap : layout.window.bottom() - gap;
  const float height = context.viewing ? lowest_token : tallest_token;
  plan.plays = {"Plays", {gap, foot - height, 60, height}};
  plan.piles[Pile::draw].rect = plan.plays.rect;
  const glm::vec2 size(context.viewing ? 0 : 168, fingertip);
  plan.call.rect = {layout.window.right() - gap - size.x, foot - size.y, size.x, size.y};
  plan.call.name = context.viewing ? "" : call_name;
}

void place_turn_buttons(FieldPlan& plan, const Context& context, const Layout& layout) {
  constexpr EnumArray<Pile, const char*> names{
      {"Draw pile", "Hand", "Discard pile", "Exhaust pile"}};
  const glm::vec2 pitch = pile_size + 4.F;
  const Rect first{margin, layout.window.bottom() - margin - pitch.y - pile_size.y, pile_size.x,
                   pile_size.y};
  for (const Pile pile : all_of<Pile>()) {
    const glm::vec2 position(index_of(pile) % 2, index_of(pile) / 2);
    plan.piles[pile] = {names[pile], first.moved(position * pitch)};
  }
  plan.plays = {"Plays",
                {margin, first.top - gap - plays_height, pitch.x + pile_size.x, plays_height}};
  if (!context.viewing) {
    const Rect& pause = layout.of(Button::pause);
    plan.call = {
        std::string(call_name),
        {pause.right() - call_size.x, pause.top - 14 - call_size.y, call_size.x, call_size.y}};
    plan.prompt = {plan.call.rect.left, pause.top, call_size.x - pause.width - gap, pause.height};
  }
}

/// Sentries first, then mutations and auras, with like cards side by side.
std::vector<CardId> cards_in_hand(const CampaignView& campaign) {
  std::vector<CardId> hand;
  for (std::size_t index = 0; index < campaign.state().deck.size(); ++index) {
    if (campaign.state().deck[index].pile == Pile::hand) {
      hand.push_back(static_cast<CardId>(index));
    }
  }
  const auto order = [&](CardId card) {
    return std::tuple(campaign.card(card).type(), campaign.state().of(card).kind, card);
  };
  std::sort(hand.begin(), hand.end(), [&](CardId a, CardId b) { return order(a) < order(b); });
  return hand;
}

// A full hand shrinks at first, and then overlaps.
void place_roomy_hand(FieldPlan& plan, const Context& context, const Layout& layout) {
  const std::vector<CardId> hand = cards_in_hand(plan.campaign);
  const float left = plan.plays.rect.right() + margin;
  const float right = (context.viewing ? layout.viewer.left : plan.call.rect.left) - margin;
  const float count = std::max(count_of(hand), 1.F);
  const float side_by_side = ((right - left + card_gap) / count - card_gap) / card_shape;
  const float height = std::clamp(std::min(layout.window.height * hand_share, side_by_side),
                                  shortest_card, tallest_card);
  const float width = height * card_shape;
  const float pitch = std::min(width + card_gap, (right - left - width) / std::max(count - 1, 1.F));
  const float whole = width + (count - 1) * pitch;

  Rect face{std::max(left, std::min(layout.window.centre().x - whole / 2, right - whole)),
            layout.window.bottom() - margin - height, width, height};
  for (const CardId card : hand) {
    const float uncovered = card == hand.back() ? width : pitch;
    plan.cards.push_back({{name_of(card), {face.left, face.top, uncovered, height}}, card, face});
    face.left += pitch;
  }
}

// Its cards narrow rather than overlap, as they bear only a picture and a title.
void place_compact_hand(FieldPlan& plan) {
  constexpr float widest = 104;
  constexpr float space = 4;
  const std::vector<CardId> hand = cards_in_hand(plan.campaign);
  const Rect& plays = plan.plays.rect;
  const float left = plays.right() + gap;
  const float right = plan.call.rect.left - gap + space;
  const float pitch = std::min((right - left) / std::max(count_of(hand), 1.F), widest + space);
  const float whole = count_of(hand) * pitch;
  Rect face{std::max(left, std::min(plan.window.centre().x - whole / 2, right - whole)), plays.top,
            pitch - space, plays.height};
  for (const CardId card : hand) {
    plan.cards.push_back({{name_of(card), face}, card, face});
    face.left += pitch;
  }
}

}  // namespace

void place_hand(FieldPlan& plan, const Context& context, const Layout& layout) {
  if (plan.compact) {
    place_compact_turn_buttons(plan, context, layout);
    place_compact_hand(plan);
  } else {
    place_turn_buttons(plan, context, layout);
    place_roomy_hand(plan, context, layout);
  }
}

}  // namespace cataclysm::ui::placing
