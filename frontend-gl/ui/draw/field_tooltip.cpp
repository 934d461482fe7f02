#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/card_text.hpp"

#include "ui/draw/card_face.hpp"
#include "ui/draw/field.hpp"
#include "ui/draw/prose.hpp"
#include "ui/draw/sentry_figures.hpp"
#include "ui/draw/widgets.hpp"
#include "ui/exhibit.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

constexpr BySize<float> tip_width{264, 228};
constexpr float field_tip_padding = 12;
constexpr float title_height = 24;
constexpr float subtitle_height = 17;
constexpr float figure_height = 19;
constexpr float text_size = 12.5F;
constexpr float field_tip_gap = 8;

struct Tip {
  Rect anchor;
  std::string title;
  std::string subtitle;
  RulesText text;
  Color accent = ink::gold;
  std::optional<SentryFigures> figures;
  /// What a card would change them from.
  std::optional<SentryFigures> before;
  Yield yield = Yield::damage;
  /// It is too tall for a compact window, and so goes to the corner that is further from `anchor`.
  bool docks = false;
};

std::optional<SentryFigures> live_figures(const Game& game, PlinthId plinth) {
  const std::optional<Sentry>& sentry = game.state().campaign.of(plinth).sentry;
  if (!sentry) {
    return std::nullopt;
  }
  const CampaignView campaign(game.rules(), game.state());
  SentryFigures figures = sentry->figures;
  figures.damage = campaign.damage_now(plinth);
  figures.interval = campaign.interval_now(plinth);
  return figures;
}

void add_ground(RulesText& text, const CampaignView& campaign, const Plinth& plinth) {
  for (const CampaignRules::Terrain& terrain : campaign.map().terrain) {
    if (terrain.kind == TerrainKind::ley_line && terrain.holds(plinth.x)) {
      text.push_back(under_title("Ley line", rules_text(terrain)));
    }
  }
  for (const ActiveAura& aura : campaign.state().auras) {
    if (campaign.span(aura.kind, aura.plinth).holds(plinth.x)) {
      const CampaignRules::Card& card = campaign.rules().of(aura.kind);
      text.push_back(under_title(title_of(card), rules_text(card.power, Holder::sentry)));
    }
  }
  if (plinth.nights_left > 0) {
    text.push_back(fmt::format("Its plinth fades in {}.", counted(plinth.nights_left, "night")));
  }
}

std::string boons_text(const CampaignRules& rules, const Sentry& sentry) {
  std::string text;
  for (std::size_t index = 0; index < rules.boons.size(); ++index) {
    const auto count =
        std::count(sentry.boons.begin(), sentry.boons.end(), static_cast<BoonKind>(index));
    if (count > 0) {
      text += (text.empty() ? "Boons: " : ", ") + title_of(rules.boons[index]) +
              (count > 1 ? fmt::format(" ×{}", count) : "");
    }
  }
  return text;
}

void describe_sentry(Tip& tip, const CampaignView& campaign, const Sentry& sentry) {
  const DeckCard& owned = campaign.state().of(sentry.card);
  const CampaignRules::Card& card = campaign.card(sentry.card);
  const std::optional<Points> needed = campaign.experience_needed(sentry.level);
  tip.title = title_of(card) + (owned.rank > 0 ? fmt::format(" +{}", owned.rank) : "");
  tip.subtitle = needed ? fmt::format("Level {}  ·  {:.0f} / {:.0f} experience", sentry.level,
                                      std::floor(to_double(sentry.experience)), to_double(*needed))
                        : fmt::format("Level {}, the highest", sentry.level);
  tip.accent = color_of(card);
  tip.yield = yield_of(card);
  tip.text = rules_text(card);
  if (owned.branch && card.sentry) {
    const CampaignRules::Class& chosen = card.sentry->of(*owned.branch);
    tip.text.push_back(under_title(title_of(chosen), rules_text(chosen)));
  }
  for (const CardKind kind : owned.mutations) {
    const CampaignRules::Card& mutation = campaign.rules().of(kind);
    tip.text.push_back(under_title(title_of(mutation), rules_text(mutation)));
  }
  if (!sentry.boons.empty()) {
    tip.text.push_back(boons_text(campaign.rules(), sentry));
  }
}

Tip explain_plinth(const Field& field, const PlinthSpot& spot) {
  // It keeps clear of the arrow over the plinth.
  const bool is_taken = field.plan.campaign.state().of(spot.plinth).sentry.has_value();
  const float top = is_taken ? spot.rect.top - (field.held ? 28.F : 0.F) : spot.seat.y - 60;
  Tip tip{.anchor = {spot.rect.left, top, spot.rect.width, spot.rect.bottom() - top},
          .title = "Empty plinth",
          .docks = field.plan.compact};
  if (field.refusal) {
    return {
        .anchor = tip.anchor, .title = std::string(explain(*field.refusal)), .accent = ink::blood};
  }
  const Game& game = field.preview ? *field.preview : field.easel.game;
  const CampaignView campaign(game.rules(), game.state());
  const Plinth& plinth = campaign.state().of(spot.plinth);
  if (plinth.sentry) {
    describe_sentry(tip, campaign, *plinth.sentry);
  } else {
    tip.subtitle = "A sentry card can be played here";
  }
  tip.figures = live_figures(game, spot.plinth);
  if (field.preview && field.held) {
    tip.before = live_figures(field.easel.game, spot.plinth);
    const CampaignRules::Card& card = campaign.card(*field.held);
    tip.subtitle = card.sentry ? "If it stands here" : "With " + title_of(card);
    tip.text = card.sentry ? RulesText{} : rules_text(card.power, Holder::sentry);
    if (!plinth.sentry) {
      tip.title = title_of(card);
      tip.subtitle = "For every sentry in the lit stretch";
    }
  }
  add_ground(tip.text, field.plan.campaign, plinth);
  return tip;
}

Tip explain_group(const Field& field, const GroupSpot& spot) {
  const CampaignRules& rules = field.plan.campaign.rules();
  const Rules::Raider& raider = field.easel.game.rules().of(spot.group.kind);
  Tip tip{.anchor = {spot.rect.left, 0, spot.rect.width, field.plan.forecast.bottom()},
          .title = title_case(raider.name),
          .subtitle = fmt::format("Wave {}  ·  {} from the {}", spot.wave + 1, spot.group.count,
                                  key_of(spot.group.side)),
          .accent = ink::ember};
  if (spot.boss) {
    tip.title = title_of(rules.of(*spot.boss));
    tip.text = rules_text(rules.of(*spot.boss));
    tip.accent = ink::blood;
  }
  const CampaignView& campaign = field.plan.campaign;
  tip.text.insert(tip.text.begin(), fmt::format("{:.0f} hit points. Strikes for {:.0f}.",
                                                to_double(campaign.hit_points(spot.group)),
                                                to_double(campaign.strike(spot.group))));
  if (raider.flies()) {
    tip.text.emplace_back("Flies.");
  }
  if (raider.hex) {
    tip.text.emplace_back("Stands off and throws hexes, high and low.");
  } else if (raider.ignores_wizard) {
    tip.text.emplace_back("Ignores you and goes for the tower.");
  }
  if (spot.group.trait) {
    const CampaignRules::Trait& trait = rules.of(*spot.group.trait);
    tip.text.push_back(under_title(title_of(trait), rules_text(trait.power, Holder::raider)));
  }
  return tip;
}

std::optional<Tip> explain_ground(const Field& field) {
  const CampaignView& campaign = field.plan.campaign;
  if (const StretchSpot* const spot = find_spot(field.plan.terrain, field.attended)) {
    const CampaignRules::Terrain& terrain = campaign.map().terrain[spot->index];
    return Tip{spot->rect.moved({0, -70}), title_from(terrain.name),
               title_case(key_of(terrain.kind)), rules_text(terrain)};
  }
  if (const StretchSpot* const spot = find_spot(field.plan.auras, field.attended)) {
    const ActiveAura& aura = campaign.state().auras[spot->index];
    const CampaignRules::Card& card = campaign.rules().of(aura.kind);
    return Tip{spot->rect, title_of(card),
               fmt::format("Aura  ·  {} left", counted(aura.nights_left, "night")),
               rules_text(card.power, Holder::sentry)};
  }
  return std::nullopt;
}

std::optional<Tip> explain_tray(const Field& field) {
  const FieldPlan& plan = field.plan;
  const Rect corner{plan.tray.left, 0, plan.tray.width, plan.tray.bottom()};
  if (const BelongingSpot* const spot = find_spot(plan.belongings, field.attended)) {
    const char* const others = spot->subject == art::Subject::relic ? "Relic" : "Family modifier";
    return Tip{corner, title_of(*spot->entry),
               spot->subject == art::Subject::equipment ? "Worn" : others,
               rules_text(spot->entry->power, Holder::run)};
  }
  if (field.attended == plan.shards.name) {
    return Tip{corner, "Shards", "", {"Spent in the shop that follows each boss."}};
  }
  if (field.attended == plan.gear.name) {
    const CampaignRules::Hero& hero = plan.campaign.hero();
    return Tip{corner,
               title_of(hero),
               "Equipment and relics",
               {under_title(title_of(hero.passive), rules_text(hero.passive.power, Holder::run))}};
  }
  return std::nullopt;
}

std::optional<Tip> explain_turn(const Field& field) {
  constexpr EnumArray<Pile, const char*> purposes{
      {"Cards yet to be drawn, in no order.", "Cards that you keep until dawn.",
       "Reshuffled when the draw pile is empty.", "Out of play until the next map."}};
  const FieldPlan& plan = field.plan;
  for (const Pile pile : all_of<Pile>()) {
    if (field.attended == plan.piles[pile].name) {
      return Tip{plan.plays.rect, field.attended, "", {purposes[pile]}};
    }
  }
  const std::int32_t plays = plan.campaign.state().plays;
  if (field.attended == plan.plays.name) {
    return Tip{plan.plays.rect, "Plays", "", {"Each card takes one."}};
  }
  if (field.attended == plan.call.name && plays > 0) {
    return Tip{plan.call.rect.grown(plan.compact ? 10 : 4),
               counted(plays, "play") + " unspent",
               "",
               {"Plays are lost when the wave comes. Your hand is kept until dawn."}};
  }
  return std::nullopt;
}

/// A compact hand's cards have no room for their rules.
Tip explain_card(const Field& field, const CardSpot& spot) {
  const CampaignView& campaign = field.plan.campaign;
  const DeckCard& owned = campaign.state().of(spot.card);
  const CampaignRules::Card& card = campaign.card(spot.card);
  Tip tip{.anchor = Rect::square(field.plan.window.from_right(0), 0),
          .title = title_of(card) + (owned.rank > 0 ? fmt::format(" +{}", owned.rank) : ""),
          .subtitle = type_text(card),
          .text = rules_text(card),
          .accent = color_of(card),
          .yield = yield_of(card),
          .docks = true};
  if (card.sentry) {
    tip.figures = campaign.figures(owned);
    if (owned.branch) {
      const CampaignRules::Class& chosen = card.sentry->of(*owned.branch);
      tip.text.push_back(under_title(title_of(chosen), rules_text(chosen)));
    }
  }
  return tip;
}

std::optional<Tip> tip_for(const Field& field) {
  const std::string card =
      field.attended.empty() && field.held ? name_of(*field.held) : field.attended;
  if (const CardSpot* const spot = find_spot(field.plan.cards, card);
      spot != nullptr && field.plan.compact) {
    return explain_card(field, *spot);
  }
  if (field.attended.empty()) {
    return std::nullopt;
  }
  if (field.target != nullptr) {
    return explain_plinth(field, *field.target);
  }
  if (const GroupSpot* const spot = find_spot(field.plan.groups, field.attended)) {
    return explain_group(field, *spot);
  }
  for (const auto explain_part : {explain_ground, explain_tray, explain_turn}) {
    if (std::optional<Tip> tip = explain_part(field)) {
      return tip;
    }
  }
  return std::nullopt;
}

/// Returns the top of what follows.
float draw_figures(const Easel& easel, const Tip& tip, const SentryFigures& figures, Rect row) {
  const auto now = listed(figures, tip.yield);
  const auto earlier = listed(tip.before.value_or(figures), tip.yield);
  for (std::size_t index = 0; index < now.size(); ++index) {
    const SentryFigure& figure = now.at(index);
    const SentryFigure& old = earlier.at(index);
    const bool changes = figure.text != old.text;
    const Color change = figure.value > old.value ? ink::leaf : ink::rose;
    draw_symbol(easel, figure, row.from_left(8), 16);
    easel.canvas.text(easel.compact() ? figure.short_name : figure.name, row.from_left(23),
                      type::note);
    const float width =
        easel.canvas.text(figure.text, row.from_right(0),
                          type::figure.flush_right().in(changes ? change : ink::cream));
    if (changes) {
      easel.canvas.text(old.text + " →", row.from_right(width + 5),
                        type::figure.flush_right().in(ink::mist));
    }
    row.top += row.height;
  }
  return row.top;
}

/// Above `anchor`, or else below it, or else beside it.
Rect place_by(const Rect& anchor, const glm::vec2& size, const Rect& window) {
  const Rect room = window.grown(-field_tip_gap);
  Rect tip{anchor.centre().x - size.x / 2, anchor.top - field_tip_gap - size.y, size.x, size.y};
  if (tip.top < room.top && anchor.bottom() < window.height * 0.4F) {
    tip.top = anchor.bottom() + field_tip_gap;
  } else if (tip.top < room.top) {
    tip.top = room.top;
    const bool on_left = anchor.centre().x < window.centre().x;
    tip.left = on_left ? anchor.right() + field_tip_gap : anchor.left - field_tip_gap - size.x;
  }
  tip.left = std::clamp(tip.left, room.left, room.right() - size.x);
  return tip;
}

Rect dock_away_from(const Rect& anchor, const glm::vec2& size, const Rect& window) {
  const Rect room = window.grown(-4);
  const bool on_left = anchor.centre().x > window.centre().x;
  return {on_left ? room.left : room.right() - size.x, room.top, size.x, size.y};
}

void draw_tip(const Easel& easel, const Tip& tip) {
  constexpr TextStyle title = type::label.sized(15);
  Canvas& canvas = easel.canvas;
  Prose prose(canvas);
  prose.add(tip.text);
  const bool is_brief = tip.text.empty() && !tip.figures;
  const float brief_width =
      std::max(canvas.width_of(tip.title, title), canvas.width_of(tip.subtitle, type::note));
  const float width = is_brief ? brief_width : easel.page().pick(tip_width) - 2 * field_tip_padding;
  const float heading = title_height + (tip.subtitle.empty() ? 0 : subtitle_height);
  const float figures = tip.figures ? 4 * figure_height + field_tip_gap : 0;
  const float text = tip.text.empty() ? 0 : prose.height(width, text_size) + 4;
  const Rect card = (tip.docks ? dock_away_from : place_by)(
      tip.anchor, {width + 2 * field_tip_padding, heading + figures + text + field_tip_padding},
      easel.layout.window);

  canvas.box(card, ink::night.faded(tip.docks ? 1 : 0.94F), {.radius = 8});
  draw_glass(canvas, card, 8);
  canvas.box(card, {tip.accent, tip.accent.faded(0.35F)}, {.radius = 8, .stroke = 1.5F});
  const float left = card.left + field_tip_padding;
  float top = card.top + field_tip_padding / 2;
  canvas.text(tip.title, {left, top + title_height / 2},
              title.in(mix(tip.accent, ink::cream, 0.6F)).within(width + 1));
  canvas.text(tip.subtitle, {left, top + title_height + 6}, type::note.within(width + 1));
  top += heading;
  if (tip.figures) {
    draw_rule(canvas, {card.centre().x, top + 1}, width, tip.accent);
    top = draw_figures(easel, tip, *tip.figures,
                       {left, top + field_tip_gap / 2, width, figure_height}) +
          field_tip_gap / 2;
  }
  prose.draw({left, top + 1, width, text}, text_size);
}

}  // namespace

void draw_field_tooltip(const Field& field) {
  if (const std::optional<Tip> tip = tip_for(field)) {
    draw_tip(field.easel, *tip);
  }
}

}  // namespace cataclysm::ui
