#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "cataclysm/card_text.hpp"

#include "ui/draw/card_face.hpp"
#include "ui/draw/field.hpp"
#include "ui/draw/prose.hpp"
#include "ui/draw/tip.hpp"
#include "ui/exhibit.hpp"
#include "ui/wording.hpp"

namespace cataclysm::ui {
namespace {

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

void describe_card(Tip& tip, const CampaignView& campaign, CardId id) {
  const DeckCard& owned = campaign.state().of(id);
  const CampaignRules::Card& card = campaign.card(id);
  tip.title = title_of(card) + (owned.rank > 0 ? fmt::format(" +{}", owned.rank) : "");
  tip.subtitle = type_text(card);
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
}

void describe_sentry(Tip& tip, const CampaignView& campaign, const Sentry& sentry) {
  describe_card(tip, campaign, sentry.card);
  const std::optional<Points> needed = campaign.experience_needed(sentry.level);
  tip.subtitle = needed ? fmt::format("Level {}  ·  {:.0f} / {:.0f} experience", sentry.level,
                                      std::floor(to_double(sentry.experience)), to_double(*needed))
                        : fmt::format("Level {}, the highest", sentry.level);
  if (!sentry.boons.empty()) {
    tip.text.push_back(boons_text(campaign.rules(), sentry) + ".");
  }
}

Tip explain_plinth(const Field& field, const PlinthSpot& spot) {
  // It keeps clear of the arrow over the plinth.
  const bool is_taken = field.plan.campaign.state().of(spot.plinth).sentry.has_value();
  const float top = is_taken ? spot.rect.top - (field.held ? 28.F : 0.F) : spot.seat.y - 60;
  Tip tip{.anchor = {spot.rect.left, top, spot.rect.width, spot.rect.bottom() - top},
          .title = "Empty plinth"};
  if (field.plan.compact) {
    // The forecast is needed for placing a card.
    tip.dock = field.held ? Dock::over_status : Dock::over_forecast;
  }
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
  Tip tip{.dock = Dock::over_status};
  describe_card(tip, campaign, spot.card);
  if (campaign.card(spot.card).sentry) {
    tip.figures = campaign.figures(campaign.state().of(spot.card));
    tip.text = tip.text.empty() ? RulesText{std::string(plain_sentry_text)} : tip.text;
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

}  // namespace

void draw_field_tooltip(const Field& field) {
  if (const std::optional<Tip> tip = tip_for(field)) {
    draw_tip(field.easel, *tip);
  }
}

}  // namespace cataclysm::ui
