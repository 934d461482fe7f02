#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cataclysm/rules_file.hpp"

#include "ui/context.hpp"

namespace cataclysm::support {

/// Each of Campaign's screens with as much on it as a designer could put there: forty cards, full
/// shelves, every piece owned, a fourth hero, and long titles.
class CrowdedCampaign {
 public:
  struct Moment {
    ui::Screen screen{};
    ui::Lobby lobby;
    Game game;
  };

  CrowdedCampaign() {
    Rules rules = *load_rules("campaign");
    lengthen(rules.campaign.value());
    for (std::size_t hero = 0; hero < rules.campaign.value().heroes.size(); ++hero) {
      rules.campaign.value().hero = static_cast<HeroKind>(hero);
      heroes.emplace_back(std::make_shared<const Rules>(rules), Seed{1});
    }
    const State state = hoard();
    add(ui::Screen::heroes, state);
    add(ui::Screen::heroes, state, {.hero = "understudy"});
    add(ui::Screen::cards, state, {.page = 1});
    add(ui::Screen::cards, state, {.pile = Pile::hand});
    add(ui::Screen::belongings, state);
    add_offers(state);
    add_shops(state);
    add_endings(state);
  }

  std::vector<Game> heroes;
  std::vector<Moment> moments;

 private:
  static constexpr std::size_t deck_size = 40;

  static void lengthen(CampaignRules& rules) {
    const auto retitle = [](auto&... lists) {
      const auto each = [](auto& list) {
        for (auto& entry : list) {
          entry.title = "Grandmother's Wholly Unreasonable Engine";
        }
      };
      (each(lists), ...);
    };
    rules.heroes.push_back(rules.heroes.front());
    rules.heroes.back().name = "understudy";
    retitle(rules.cards, rules.boons, rules.relics, rules.equipment, rules.family_modifiers,
            rules.heroes, rules.bosses);
    for (CampaignRules::Card& card : rules.cards) {
      if (card.sentry) {
        retitle(card.sentry->classes);
      }
    }
  }

  template <class List, class Kind>
  static void fill(List& list, Kind /*kind*/, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
      list.push_back({static_cast<Kind>(index)});
    }
  }

  const CampaignRules& rules() const { return heroes.front().rules().campaign.value(); }

  State hoard() const {
    State state = heroes.front().state();
    Campaign& campaign = state.campaign;
    state.actions = 0;
    campaign.shards = 12345;
    campaign.deck.clear();
    for (std::size_t index = 0; index < deck_size; ++index) {
      DeckCard card{.kind = static_cast<CardKind>(index % rules().cards.size())};
      card.used = rules().of(card.kind).sentry.has_value();
      card.rank = card.used && index >= rules().cards.size() ? 1 : 0;
      campaign.deck.push_back(card);
    }
    fill(campaign.equipment, EquipmentKind{}, rules().equipment.size());
    fill(campaign.family_modifiers, FamilyModifierKind{}, rules().family_modifiers.size());
    return state;
  }

  void add(ui::Screen screen, const State& state, const ui::Lobby& lobby = {}) {
    moments.push_back({screen, lobby, Game(heroes.front().shared_rules(), state)});
  }

  void add_offers(State state) {
    Campaign& campaign = state.campaign;
    state.phase = Phase::dawn;
    fill(campaign.offer.cards, CardKind{}, Offer::max_options);
    add(ui::Screen::offer, state);
    campaign.offer = {};
    fill(campaign.offer.relics, RelicKind{}, Offer::max_options);
    add(ui::Screen::offer, state);

    campaign.offer = {};
    fill(campaign.offer.boons, BoonKind{}, Offer::max_options);
    std::size_t sentry = 0;
    while (!campaign.deck[sentry].used) {
      ++sentry;
    }
    campaign.deck[sentry].pile = Pile::exhaust;
    campaign.plinths[0].sentry = Sentry{.card = static_cast<CardId>(sentry), .level = 2};
    add(ui::Screen::offer, state);
  }

  void add_shops(State state) {
    Shop& shop = state.campaign.shop;
    state.phase = Phase::shop;
    fill(shop.cards, CardKind{}, Shop::shelf_size);
    fill(shop.equipment, EquipmentKind{}, Shop::shelf_size);
    fill(shop.family_modifiers, FamilyModifierKind{}, Offer::max_options);
    using enum ui::Counter;
    for (const ui::Counter counter : {wares, sentries, removal, belongings}) {
      add(ui::Screen::shop, state, {.counter = counter, .card = CardId{}});
    }
  }

  void add_endings(State state) {
    Story& story = state.campaign.story;
    state.phase = Phase::over;
    state.day = rules().nights() + 1;
    for (std::int32_t night = 0; night < rules().nights(); ++night) {
      story.nights.push_back({.tower = Points::whole(10 * night + 100)});
    }
    for (const DamageSource source : all_of<DamageSource>()) {
      story.damage[source] = 123'456;
    }
    for (const Outcome outcome : {Outcome::dominant_win, Outcome::narrow_win}) {
      state.outcome = outcome;
      add(ui::Screen::ending, state);
    }
    state.outcome = Outcome::sanity;
    state.wizard.sanity = {};
    state.day = rules().nights();
    add(ui::Screen::ending, state);
  }
};

}  // namespace cataclysm::support
