#include "bots/options.hpp"

#include <algorithm>
#include <variant>

namespace cataclysm::bots {
namespace {

class Lister {
 public:
  Lister(const Observation& seen, Commands& commands)
      : seen_(seen), campaign_(seen.campaign()->state()), commands_(commands) {}

  void list_plays() {
    for (std::size_t card = 0; card < campaign_.deck.size() && campaign_.plays > 0; ++card) {
      if (campaign_.deck[card].pile != Pile::hand) {
        continue;
      }
      for (std::size_t plinth = 0; plinth < campaign_.plinths.size(); ++plinth) {
        offer(PlayCard{static_cast<CardId>(card), static_cast<PlinthId>(plinth)});
      }
    }
  }

  void list_offer() {
    for (std::size_t option = 0; option < campaign_.offer.size(); ++option) {
      offer(Choose{static_cast<std::uint8_t>(option)});
    }
  }

  void list_shop() {
    for (const Shelf shelf : all_of<Shelf>()) {
      for (std::size_t ware = 0; ware < Shop::shelf_size; ++ware) {
        offer(Buy{shelf, static_cast<std::uint8_t>(ware)});
      }
    }
    for (std::size_t index = 0; index < campaign_.deck.size(); ++index) {
      const auto card = static_cast<CardId>(index);
      offer(UpgradeCard{card});
      offer(ChooseClass{card, Branch::first});
      offer(ChooseClass{card, Branch::second});
      offer(RemoveCard{card});
    }
    for (const EquipmentKind piece : campaign_.equipment) {
      offer(Wear{piece});
    }
  }

 private:
  void offer(const Command& command) {
    if (!seen_.refusal(command)) {
      commands_.push_back(command);
    }
  }

  const Observation& seen_;
  const Campaign& campaign_;
  Commands& commands_;
};

class Describer {
 public:
  Describer(const Observation& seen, const CampaignView& view, Option& option)
      : day_(seen.day()),
        view_(view),
        rules_(view.rules()),
        state_(view.state()),
        option_(option) {}

  void operator()(PlayCard play) const {
    about_plinth(play.plinth);
    about_card(state_.of(play.card).kind);
    option_.nights = nights_of(view_.card(play.card));
  }

  void operator()(Choose choice) const {
    const Offer& offer = state_.offer;
    if (!offer.boons.empty()) {
      about_plinth(offer.plinth);
      option_.piece = &rules_.of(offer.boons[choice.option]);
      option_.nights = number(nights_on_map());
    } else if (!offer.cards.empty()) {
      about_card(offer.cards[choice.option]);
    } else {
      option_.piece = &rules_.of(offer.relics[choice.option]);
    }
  }

  void operator()(Buy order) const {
    if (order.shelf == Shelf::cards) {
      about_card(state_.shop.cards[order.ware].kind);
    } else if (order.shelf == Shelf::equipment) {
      option_.piece = &rules_.of(state_.shop.equipment[order.ware].kind);
    } else {
      option_.piece = &rules_.of(state_.shop.family_modifiers[order.ware].kind);
    }
  }

  void operator()(ChooseClass order) const {
    about_card(state_.of(order.card).kind);
    option_.piece = &view_.card(order.card).sentry->of(order.branch);
  }

  void operator()(UpgradeCard order) const { about_card(state_.of(order.card).kind); }
  void operator()(RemoveCard order) const { about_card(state_.of(order.card).kind); }
  void operator()(Wear order) const { option_.piece = &rules_.of(order.piece); }
  void operator()(const auto& /*no option*/) const {}

 private:
  void about_card(CardKind kind) const {
    option_.piece = &rules_.of(kind);
    option_.card = kind;
    if (rules_.of(kind).sentry) {
      option_.sentry = kind;
    }
  }

  void about_plinth(PlinthId id) const {
    const Plinth& plinth = state_.of(id);
    option_.x = plinth.x;
    if (plinth.sentry) {
      option_.sentry = state_.of(plinth.sentry->card).kind;
    }
  }

  std::int32_t nights_on_map() const {
    return rules_.nights_per_act - rules_.night_in_act(day_) + 1;
  }

  /// Tonight counts for the waves that are left of it.
  Number nights_of(const CampaignRules::Card& card) const {
    const Number wave = number_scale / view_.waves();
    const std::int32_t in_run = rules_.nights() - day_ + 1;
    const Lasts lasts = card.mutation ? card.mutation->lasts : Lasts::map;
    std::int32_t nights = lasts == Lasts::map ? nights_on_map() : 1;
    if (card.aura) {
      nights = std::min(card.aura->nights, card.aura->crosses_maps ? in_run : nights_on_map());
    } else if (lasts == Lasts::run) {
      nights = in_run;
    }
    return lasts == Lasts::wave ? wave : number(nights) - wave * state_.wave.index;
  }

  std::int32_t day_;
  const CampaignView& view_;
  const CampaignRules& rules_;
  const Campaign& state_;
  Option& option_;
};

}  // namespace

std::optional<Turn> turn_of(const Observation& seen) {
  const Phase phase = seen.phase();
  if (phase == Phase::shop) {
    return Turn::shop;
  }
  if (phase == Phase::raid || !seen.campaign()) {
    return std::nullopt;
  }
  const Offer& offer = seen.campaign()->state().offer;
  if (offer.empty()) {
    return phase == Phase::dusk || phase == Phase::lull ? std::optional(Turn::play) : std::nullopt;
  }
  if (!offer.boons.empty()) {
    return Turn::boon;
  }
  return offer.cards.empty() ? Turn::relic : Turn::card;
}

Commands legal_options(const Observation& seen, Turn turn) {
  Commands commands;
  Lister lister(seen, commands);
  if (turn == Turn::play) {
    lister.list_plays();
  } else if (turn == Turn::shop) {
    lister.list_shop();
  } else {
    lister.list_offer();
  }
  return commands;
}

std::optional<Command> pass_of(Turn turn) {
  if (turn == Turn::boon) {
    return std::nullopt;
  }
  return turn == Turn::play || turn == Turn::shop ? Command(Proceed{}) : Decline{};
}

Option describe(const Observation& seen, const CampaignView& view, const Command& command) {
  Option option{.command = command, .nights = number(view.rules().nights() - seen.day() + 1)};
  std::visit(Describer(seen, view, option), command);
  return option;
}

}  // namespace cataclysm::bots
