#include "ui/field/plan.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "view/game_view.hpp"
#include "view/plinths.hpp"

namespace cataclysm::ui {
namespace {

constexpr float margin = 12;
constexpr float gap = 6;

constexpr float belongings_height = 30;
constexpr float widest_boss_bar = 500;
constexpr float forecast_heading = 28;
constexpr float widest_group = 80;
constexpr float roomy_wave_badge = 34;
constexpr glm::vec2 wave_size{340, 34};
constexpr float boss_height = 44;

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

constexpr float badge_side = 26;
constexpr float tag_height = 24;

float count_of(const auto& list) {
  return static_cast<float>(list.size());
}

void add_belongings(FieldPlan& plan, art::Subject subject, const auto& kinds) {
  for (const auto kind : kinds) {
    const CampaignRules::Entry& entry = plan.campaign.rules().of(kind);
    plan.belongings.push_back(
        {{fmt::format("Belonging {}", plan.belongings.size() + 1), {}}, subject, &entry});
  }
}

void list_belongings(FieldPlan& plan) {
  const Campaign& state = plan.campaign.state();
  std::vector<EquipmentKind> worn(state.equipment.begin(), state.equipment.end());
  std::erase_if(worn, [&](EquipmentKind piece) { return !plan.campaign.is_worn(piece); });
  add_belongings(plan, art::Subject::relic, state.relics);
  add_belongings(plan, art::Subject::equipment, worn);
  add_belongings(plan, art::Subject::family_modifier, state.family_modifiers);

  plan.owned = plan.belongings.size();
}

/// Three buttons beside the pause button. A raid has no use for them.
void place_compact_tray(FieldPlan& plan, const Layout& layout, Phase phase) {
  constexpr float pitch = 58.5F;
  plan.belongings.clear();
  if (phase == Phase::raid) {
    return;
  }
  const Rect first{layout.stock.left, layout.stock.bottom() + 4, pitch - 4, fingertip};
  plan.shards = {"Shards", first};
  plan.deck = {"Deck", first.moved({pitch, 0})};
  plan.gear = {"Gear", first.moved({2 * pitch, 0})};
  plan.tray = {first.left, first.top, 3 * pitch, first.height};
}

void place_tray(FieldPlan& plan, const Layout& layout) {
  const float top = layout.stock.bottom() + gap;
  const auto cell = [&](std::size_t column) {
    Rect rect = layout.stock_cells.at(column);
    rect.top = top + 4;
    return rect;
  };
  plan.shards = {"Shards", cell(0)};
  plan.deck = {"Deck", cell(1)};
  plan.gear = {"Gear", cell(2)};
  const Rect& first = plan.shards.rect;
  plan.tray = {layout.stock.left, top, layout.stock.width,
               first.height + 8 + (plan.belongings.empty() ? 0 : belongings_height)};

  const float room = plan.gear.rect.right() - first.left;
  Rect place{first.left, first.bottom(),
             std::min(belongings_height + 2, room / std::max(count_of(plan.belongings), 1.F)),
             belongings_height};
  for (BelongingSpot& belonging : plan.belongings) {
    belonging.rect = place;
    place.left += place.width;
  }
}

Rect top_panel(const Layout& layout, float top, const glm::vec2& size) {
  const float width = std::min(layout.messages.width, size.x);
  return {layout.window.centre().x - width / 2, top, width, size.y};
}

void place_wave_row(FieldPlan& plan, const Wave& wave, std::size_t index, const Rect& row) {
  const float wave_badge = plan.compact ? fingertip : roomy_wave_badge;
  std::vector<GroupSpot> groups;
  groups.reserve(wave.groups.size() + 1);
  if (wave.boss) {
    const RaiderKind kind = plan.campaign.rules().of(*wave.boss).raider;
    groups.push_back({{}, index, {.kind = kind, .side = wave.boss_side, .count = 1}, wave.boss});
  }
  for (const WaveGroup& group : wave.groups) {
    groups.push_back({{}, index, group});
  }
  const auto on_left =
      static_cast<float>(std::count_if(groups.begin(), groups.end(), [](const auto& spot) {
        return spot.group.side == Side::left;
      }));
  const float width =
      std::min(widest_group, (row.width - wave_badge) / std::max(count_of(groups), 1.F));
  const float least = row.left + on_left * width + wave_badge / 2;
  const float most = row.right() - (count_of(groups) - on_left) * width - wave_badge / 2;
  const float middle = std::max(least, std::min(row.centre().x, most));
  plan.waves.push_back({index, row, {middle, row.centre().y}});

  EnumArray<Side, float> next{{middle - wave_badge / 2 - width, middle + wave_badge / 2}};
  for (GroupSpot& spot : groups) {
    spot.name = fmt::format("Raiders {}", plan.groups.size() + 1);
    spot.rect = {next[spot.group.side], row.top, width, row.height};
    next[spot.group.side] += spot.group.side == Side::left ? -width : width;
    plan.groups.push_back(std::move(spot));
  }
}

float most_from_one_side(const Forecast& forecast) {
  float most = 0;
  for (const Wave& wave : forecast) {
    EnumArray<Side, float> groups{};
    groups[wave.boss_side] = wave.boss ? 1 : 0;
    for (const WaveGroup& group : wave.groups) {
      most = std::max(most, ++groups[group.side]);
    }
  }
  return most;
}

void place_forecast(FieldPlan& plan, const Layout& layout) {
  const Forecast forecast = plan.campaign.forecast();
  const float rows = std::max(count_of(forecast), 1.F);
  const float row_height = std::min(40.F, 138 / rows);
  const float width = 2 * (most_from_one_side(forecast) * widest_group + gap) + roomy_wave_badge;
  plan.forecast = top_panel(
      layout, margin, {std::max(width, wave_size.x), forecast_heading + rows * row_height + gap});
  Rect row{plan.forecast.left + gap, margin + forecast_heading, plan.forecast.width - 2 * gap,
           row_height};
  for (const Wave& wave : forecast) {
    place_wave_row(plan, wave, plan.waves.size(), row);
    row.top += row_height;
  }
}

/// It opens on the next wave, and the lobby's page turns it.
void place_compact_forecast(FieldPlan& plan, const Context& context, const Layout& layout) {
  const Forecast forecast = plan.campaign.forecast();
  const Rect& room = layout.messages;
  plan.forecast = {room.left, room.top, room.width, forecast_heading + fingertip + 4};
  const auto next = static_cast<std::size_t>(plan.campaign.state().wave.index);
  if (next >= forecast.size()) {
    return;
  }
  const std::size_t shown = next + context.lobby.page % (forecast.size() - next);
  place_wave_row(plan, forecast[shown], shown,
                 {room.left + 4, room.top + forecast_heading, room.width - 8, fingertip});
  if (next + 1 < forecast.size()) {
    plan.next_wave = {"Next wave", Rect::square(plan.waves.front().middle, fingertip)};
  }
}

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
void place_hand(FieldPlan& plan, const Context& context, const Layout& layout) {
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

/// Gives each of the sorted plinths a fingertip's width, as near to its place as the rest allow.
void widen_plinths(FieldPlan& plan) {
  std::vector<PlinthSpot>& spots = plan.plinths;
  std::vector<float> rightward(spots.size());
  float bound = fingertip / 2;
  for (std::size_t index = 0; index < spots.size(); ++index) {
    rightward[index] = std::max(spots[index].seat.x, bound);
    bound = rightward[index] + fingertip;
  }
  bound = plan.window.width - fingertip / 2;
  for (std::size_t index = spots.size(); index-- > 0;) {
    const float leftward = std::min(spots[index].seat.x, bound);
    bound = leftward - fingertip;
    spots[index].rect.left = (leftward + rightward[index] - fingertip) / 2;
    spots[index].rect.width = fingertip;
  }
}

void place_plinths(FieldPlan& plan) {
  const auto& plinths = plan.campaign.state().plinths;
  for (std::size_t index = 0; index < plinths.size(); ++index) {
    const auto plinth = static_cast<PlinthId>(index);
    const glm::vec3 foot = view::plinth_foot(plinths[index].x);
    const glm::vec2 base = plan.place_of(foot);
    const float half = plan.place_of(foot + glm::vec3(1.4F * view::plinth_radius, 0, 0)).x - base.x;
    // A conjured plinth stands close to its neighbours, so its tag goes above theirs.
    const float lift = plinths[index].nights_left > 0 ? 1.5F * tag_height : tag_height / 2;
    const glm::vec2 tag =
        plan.place_of(foot + glm::vec3(0, view::sentry_top, 0)) - glm::vec2(0, lift);
    const float top = tag.y - tag_height / 2;
    plan.plinths.push_back({{name_of(plinth), {base.x - half, top, 2 * half, base.y + 4 - top}},
                            plinth,
                            plan.place_of(foot + glm::vec3(0, view::plinth_height, 0)),
                            tag});
  }
  std::sort(plan.plinths.begin(), plan.plinths.end(),
            [](const PlinthSpot& a, const PlinthSpot& b) { return a.seat.x < b.seat.x; });
  if (plan.compact) {
    widen_plinths(plan);
    return;
  }
  float edge = 0;
  for (std::size_t index = 0; index < plan.plinths.size(); ++index) {
    PlinthSpot& spot = plan.plinths[index];
    const bool last = index + 1 == plan.plinths.size();
    const float next_edge =
        last ? plan.window.width : (spot.seat.x + plan.plinths[index + 1].seat.x) / 2;
    const float right = std::min(spot.rect.right(), next_edge);
    spot.rect.left = std::max(spot.rect.left, edge);
    spot.rect.width = std::max(right - spot.rect.left, 0.F);
    edge = next_edge;
  }
}

/// In the middle of what shows of `line`, or else beside the badges that are there already.
Rect badge_on(const Rect& line, const Rect& window, const std::vector<StretchSpot>& others,
              float side = badge_side) {
  const float least = margin + side / 2;
  const float left = std::clamp(line.left, least, window.width - least);
  const float right = std::clamp(line.right(), least, window.width - least);
  Rect badge = Rect::square({(left + right) / 2, line.top}, side);
  const float step = badge.left < window.centre().x ? gap : -gap;
  const auto is_in_the_way = [&](const Spot& other) { return other.rect.grown(2).overlaps(badge); };
  while (std::any_of(others.begin(), others.end(), is_in_the_way)) {
    badge.left += step;
  }
  return badge;
}

void place_stretches(FieldPlan& plan) {
  for (const CampaignRules::Terrain& terrain : plan.campaign.map().terrain) {
    const std::size_t index = plan.terrain.size();
    const Span span{terrain.from, terrain.to};
    const Rect line = plan.on_path(span).moved({0, plan.compact ? 6 : badge_side / 2 + 1});
    plan.terrain.push_back(
        {{fmt::format("Terrain {}", index + 1),
          badge_on(line, plan.window, plan.terrain, plan.compact ? fingertip : badge_side)},
         index,
         span});
  }
  float top = plan.window.height;
  for (const PlinthSpot& spot : plan.plinths) {
    top = std::min(top, spot.rect.top);
  }
  for (const ActiveAura& aura : plan.campaign.state().auras) {
    const std::size_t index = plan.auras.size();
    const Span span = plan.campaign.span(aura.kind, aura.plinth);
    Rect line = plan.at_plinths(span);
    line.top = top - badge_side / 2 - 4;
    plan.auras.push_back(
        {{fmt::format("Aura {}", index + 1), badge_on(line, plan.window, plan.auras)},
         index,
         span});
  }
}

Rect line_between(const glm::vec2& from, const glm::vec2& to) {
  return {from.x, from.y, to.x - from.x, 0};
}

}  // namespace

bool is_turn(const State& state) {
  return (state.phase == Phase::dusk || state.phase == Phase::lull) && state.campaign.offer.empty();
}

FieldPlan::FieldPlan(const Context& context, const Layout& layout, const Game& game)
    : campaign(game.rules(), game.state()),
      compact(layout.page.compact),
      window(layout.window),
      camera(context.camera.value_or(render::Camera{})),
      messages(layout.messages) {
  const State& state = game.state();
  list_belongings(*this);
  if (compact) {
    place_compact_tray(*this, layout, state.phase);
  } else {
    place_tray(*this, layout);
  }
  if (context.camera) {
    place_plinths(*this);
  }
  if (is_turn(state)) {
    if (compact) {
      place_compact_forecast(*this, context, layout);
      place_compact_turn_buttons(*this, context, layout);
      place_compact_hand(*this);
    } else {
      place_forecast(*this, layout);
      place_turn_buttons(*this, context, layout);
      place_hand(*this, context, layout);
    }
    messages.top = forecast.bottom() + gap;
    if (context.camera) {
      place_stretches(*this);
    }
  } else if (state.phase == Phase::raid) {
    wave = top_panel(layout, layout.messages.top, wave_size);
    if (state.campaign.boss.fate == BossFate::fighting) {
      boss = top_panel(layout, wave.bottom() + gap, {widest_boss_bar, boss_height});
    }
    messages.top = std::max(wave.bottom(), boss.bottom()) + gap;
  }
}

glm::vec2 FieldPlan::place_of(const glm::vec3& world) const {
  return camera.to_pixel(world) / camera.viewport * window.size();
}

Rect FieldPlan::on_path(Span span) const {
  return line_between(place_of({view::to_float(span.from), 0, 0}),
                      place_of({view::to_float(span.to), 0, 0}));
}

Rect FieldPlan::at_plinths(Span span) const {
  const glm::vec3 half(view::plinth_radius, 0, 0);
  return line_between(place_of(view::plinth_foot(span.from) - half),
                      place_of(view::plinth_foot(span.to) + half));
}

bool FieldPlan::covers(const glm::vec2& point) const {
  return tray.contains(point) || forecast.contains(point) || wave.contains(point) ||
         boss.contains(point);
}

std::string name_of(CardId card) {
  return fmt::format("Card {}", index_of(card) + 1);
}

std::string name_of(PlinthId plinth) {
  return fmt::format("Plinth {}", index_of(plinth) + 1);
}

}  // namespace cataclysm::ui
