#include <algorithm>
#include <array>
#include <variant>

#include "bots/defence.hpp"
#include "bots/gains.hpp"

namespace cataclysm::bots {
namespace {

/// How many plays a night has left for mutations and auras.
constexpr Estimate spare_plays = Estimate::percent(350);
/// How many cards are drawn in a night.
constexpr Estimate nightly_draws = Estimate::percent(650);
/// How much of a map's danger lies in each of its first two nights, when the deck is still coming
/// out.
constexpr Estimate early_danger = Estimate::percent(28);
/// For how many nights a play counts, by how long it lasts.
constexpr EnumArray<Lasts, Estimate> nights_of_use{
    {Estimate::percent(45), 1, Estimate::percent(170), 3}};

/// How much of the time the sentries of a deck of `size` cards are standing.
Estimate presence(Estimate size) {
  const auto undrawn = [size](Estimate drawn) { return 1 - std::min<Estimate>(drawn / size, 1); };
  return 1 - early_danger * (undrawn(nightly_draws) + undrawn(nightly_draws * 2));
}

/// A deck in a few sums.
struct Deck {
  Estimate size;
  /// Of the wizard alone, and with the deck's best sentries.
  Estimate bare;
  Estimate manned;
  /// How many mutations and auras there are, and what they add if each is played once.
  Estimate tricks;
  Estimate trick_gains;

  Estimate strength() const {
    const Estimate played = trick_gains / tricks * std::min(tricks, spare_plays);
    return std::max<Estimate>(bare + (manned - bare + played) * presence(size), 1);
  }
};

/// The piece that putting on `piece` takes off.
std::optional<EquipmentKind> displaced_by(const CampaignView& view, EquipmentKind piece) {
  const Slot slot = view.rules().of(piece).slot;
  std::optional<EquipmentKind> oldest;
  std::size_t worn = 0;
  for (const EquipmentKind other : view.state().equipment) {
    if (view.rules().of(other).slot == slot && view.is_worn(other) && worn++ == 0) {
      oldest = other;
    }
  }
  return worn == places_for(slot) ? oldest : std::nullopt;
}

class DeckJudge {
 public:
  DeckJudge(const CampaignView& view, const Outlook& outlook)
      : view_(view), campaign_(view.state()), outlook_(outlook), defence_(view, outlook) {
    deck_.size = Estimate::of_count(campaign_.deck.size());
    deck_.bare = defence_.strength();
    man(defence_);
    deck_.manned = defence_.strength();
    for (std::size_t index = 0; index < campaign_.deck.size(); ++index) {
      const CardKind kind = campaign_.deck[index].kind;
      if (!view.rules().of(kind).sentry) {
        trick_gains_[index] = gain_of_trick(kind);
        deck_.tricks += 1;
        deck_.trick_gains += trick_gains_[index];
      }
    }
  }

  Number gain_of(const Option& option) const {
    const auto after = [&](const auto& command) { return this->after(command, option); };
    return percent_more(deck_.strength(), std::visit(after, option.command).strength());
  }

 private:
  /// Raises the deck's sentries, but for the weakest if the plinths are too few.
  void man(Defence& defence, std::optional<CardId> without = std::nullopt) const {
    for (std::size_t index = 0; index < campaign_.deck.size(); ++index) {
      const auto card = static_cast<CardId>(index);
      if (view_.card(card).sentry && card != without) {
        enlist(defence, card, campaign_.of(card));
      }
    }
  }

  void enlist(Defence& defence, CardId id, const DeckCard& card) const {
    defence.add(id, defence.recruit(card));
    if (defence.size() > outlook_.map->plinths.size()) {
      defence.remove_weakest();
    }
  }

  Estimate gain_of_trick(CardKind kind) const {
    const CampaignRules::Card& card = view_.rules().of(kind);
    if (card.aura) {
      Defence changed = defence_;
      changed.spread(card.power, std::nullopt, static_cast<std::size_t>(card.aura->span) - 1);
      const Lasts lasts = card.aura->nights > 1 ? Lasts::map : Lasts::night;
      return (changed.strength() - deck_.manned) * nights_of_use[lasts];
    }
    Estimate best;
    for (std::size_t place = 0; place < defence_.size(); ++place) {
      if (view_.is_of_use(card.power, campaign_.of(defence_.card(place)).kind)) {
        best = std::max(best, strength_after_teaching(place, card.power, 0) - deck_.manned);
      }
    }
    return best * nights_of_use[card.mutation->lasts];
  }

  Estimate strength_after_teaching(std::size_t place, const Power& power, std::int32_t held) const {
    Defender sentry = defence_.sentry(place);
    defence_.teach(sentry, power, held);
    return defence_.strength_with(place, sentry);
  }

  Deck after(Choose /*choice*/, const Option& option) const { return after_gaining(option); }

  Deck after(Buy order, const Option& option) const {
    return order.shelf == Shelf::equipment
               ? after(Wear{campaign_.shop.equipment[order.ware].kind}, option)
               : after_gaining(option);
  }

  Deck after(Wear order, const Option& option) const {
    return after_owning(option.piece->power, displaced_by(view_, order.piece));
  }

  Deck after(UpgradeCard order, const Option& /*option*/) const {
    return after_teaching(order.card, view_.rules().shop.upgrade, campaign_.of(order.card).rank);
  }

  Deck after(ChooseClass order, const Option& option) const {
    return after_teaching(order.card, option.piece->power, 0);
  }

  Deck after(RemoveCard order, const Option& /*option*/) const {
    Deck deck = deck_;
    deck.size += -1;
    if (view_.card(order.card).sentry) {
      Defence defence(view_, outlook_);
      man(defence, order.card);
      deck.manned = defence.strength();
    } else {
      deck.tricks += -1;
      deck.trick_gains += 0 - trick_gains_[index_of(order.card)];
    }
    return deck;
  }

  Deck after(const auto& /*command*/, const Option& /*option*/) const { return deck_; }

  Deck after_gaining(const Option& option) const {
    if (!option.card) {
      return after_owning(option.piece->power, std::nullopt);
    }
    Deck deck = deck_;
    deck.size += 1;
    if (option.sentry) {
      Defence changed = defence_;
      enlist(changed, {}, {.kind = *option.card});
      deck.manned = changed.strength();
    } else {
      deck.tricks += 1;
      deck.trick_gains += gain_of_trick(*option.card);
    }
    return deck;
  }

  Deck after_owning(const Power& power, std::optional<EquipmentKind> taken_off) const {
    Defence bare(view_, outlook_, taken_off);
    Defence manned = taken_off ? bare : defence_;
    if (taken_off) {
      man(manned);
    }
    bare.own(power);
    manned.own(power);
    Deck deck = deck_;
    deck.bare = bare.strength();
    deck.manned = manned.strength();
    return deck;
  }

  Deck after_teaching(CardId card, const Power& power, std::int32_t held) const {
    Deck deck = deck_;
    if (const std::optional<std::size_t> place = defence_.place_of(card)) {
      deck.manned = strength_after_teaching(*place, power, held);
    }
    return deck;
  }

  const CampaignView& view_;
  const Campaign& campaign_;
  const Outlook& outlook_;
  Defence defence_;
  Deck deck_;
  std::array<Estimate, Campaign::max_cards> trick_gains_{};
};

}  // namespace

void judge_for_deck(const CampaignView& view, const Outlook& outlook, std::span<Option> options) {
  const DeckJudge judge(view, outlook);
  for (Option& option : options) {
    option.gain = judge.gain_of(option);
  }
}

}  // namespace cataclysm::bots
