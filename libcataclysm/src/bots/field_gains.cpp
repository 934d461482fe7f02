#include <algorithm>
#include <array>
#include <functional>
#include <variant>

#include "bots/defence.hpp"
#include "bots/gains.hpp"

namespace cataclysm::bots {
namespace {

std::int32_t copies_among(const BoonKind* first, const BoonKind* last, BoonKind boon) {
  return static_cast<std::int32_t>(std::count(first, last, boon));
}

Defence standing_defence(const CampaignView& view, const Outlook& outlook) {
  const Campaign& campaign = view.state();
  Defence defence(view, outlook);
  for (const Plinth& plinth : campaign.plinths) {
    if (!plinth.sentry) {
      continue;
    }
    Defender sentry = defence.recruit(campaign.of(plinth.sentry->card));
    sentry.stand_at(plinth.x, outlook);
    for (const BoonKind& boon : plinth.sentry->boons) {
      defence.teach(sentry, view.rules().of(boon).power,
                    copies_among(plinth.sentry->boons.begin(), &boon, boon));
    }
    defence.add(plinth.sentry->card, sentry);
  }
  for (const ActiveAura& aura : campaign.auras) {
    defence.spread(view.rules().of(aura.kind).power, view.span(aura.kind, aura.plinth), 0);
  }
  return defence;
}

class FieldJudge {
 public:
  FieldJudge(const CampaignView& view, const Outlook& outlook)
      : view_(view),
        campaign_(view.state()),
        outlook_(outlook),
        defence_(standing_defence(view, outlook)),
        before_(defence_.strength()) {}

  Number gain_of(const Option& option) {
    const auto* play = std::get_if<PlayCard>(&option.command);
    return percent_more(before_, play != nullptr ? after(*play) : after_boon(option));
  }

 private:
  /// A sentry card that is yet to be raised, and what it would add on each plinth that is free.
  struct Reserve {
    CardId card{};
    std::array<Estimate, Campaign::max_plinths> adds{};
    /// What it adds on the worst plinth that it may be left with.
    Estimate least;
  };

  Estimate after(PlayCard play) {
    const CampaignRules::Card& card = view_.card(play.card);
    if (card.sentry) {
      return after_raising(play);
    }
    return card.mutation ? after_teaching(play.plinth, card.power, 0) : after_aura(play);
  }

  Estimate after_boon(const Option& option) const {
    const Offer& offer = campaign_.offer;
    const auto& boons = campaign_.of(offer.plinth).sentry->boons;
    const BoonKind boon = offer.boons[std::get<Choose>(option.command).option];
    return after_teaching(offer.plinth, option.piece->power,
                          copies_among(boons.begin(), boons.end(), boon));
  }

  Estimate after_teaching(PlinthId plinth, const Power& power, std::int32_t held) const {
    const std::size_t place = defence_.place_of(campaign_.of(plinth).sentry->card).value_or(0);
    Defender sentry = defence_.sentry(place);
    defence_.teach(sentry, power, held);
    return defence_.strength_with(place, sentry);
  }

  Estimate strength_with(Defender sentry, Length x) const {
    sentry.stand_at(x, outlook_);
    return defence_.strength_with(defence_.size(), sentry);
  }

  /// A good plinth is better left to a sentry that needs it more.
  Estimate after_raising(PlayCard play) {
    const std::size_t plinth = index_of(play.plinth);
    Estimate adds;
    Estimate others_lose;
    for (const Reserve& reserve : reserves()) {
      if (reserve.card == play.card) {
        adds = reserve.adds[plinth];
      } else {
        others_lose += std::max<Estimate>(reserve.adds[plinth] - reserve.least, 0);
      }
    }
    const Estimate cost = others_lose / (Estimate::of_count(reserves().size()) - 1);
    // However crowded the map, a sentry that adds something is better raised than not.
    return before_ + (adds > 0 ? adds * adds / (adds + cost) : adds);
  }

  Estimate after_aura(PlayCard play) {
    const CampaignRules::Card& card = view_.card(play.card);
    const Span span = view_.span(campaign_.of(play.card).kind, play.plinth);
    Defence changed = defence_;
    if (card.aura->conjures && reserves().size() > campaign_.plinths.size() - defence_.size()) {
      const CardId waiting = reserves().back().card;
      Defender sentry = changed.recruit(campaign_.of(waiting));
      sentry.stand_at(Length::from_raw((span.from + span.to).raw() / 2), outlook_);
      changed.add(waiting, sentry);
    }
    changed.spread(card.power, span, 0);
    return changed.strength();
  }

  /// Those in the hand come first.
  const BoundedVector<Reserve, Campaign::max_plinths>& reserves() {
    if (!reserves_known_) {
      reserves_known_ = true;
      for (const Pile pile : {Pile::hand, Pile::draw, Pile::discard}) {
        gather_reserves(pile);
      }
      for (Reserve& reserve : reserves_) {
        std::array<Estimate, Campaign::max_plinths> ranked = reserve.adds;
        std::sort(ranked.begin(), ranked.end(), std::greater<>());
        const std::size_t free = campaign_.plinths.size() - defence_.size();
        reserve.least = ranked[std::clamp<std::size_t>(free, 1, reserves_.size()) - 1];
      }
    }
    return reserves_;
  }

  void gather_reserves(Pile pile) {
    for (std::size_t index = 0; index < campaign_.deck.size() && !reserves_.full(); ++index) {
      const auto card = static_cast<CardId>(index);
      if (campaign_.of(card).pile == pile && view_.card(card).sentry) {
        reserves_.push_back(reserve_of(card));
      }
    }
  }

  Reserve reserve_of(CardId card) const {
    Reserve reserve{.card = card};
    const Defender sentry = defence_.recruit(campaign_.of(card));
    for (std::size_t plinth = 0; plinth < campaign_.plinths.size(); ++plinth) {
      if (!campaign_.plinths[plinth].sentry) {
        reserve.adds[plinth] = strength_with(sentry, campaign_.plinths[plinth].x) - before_;
      }
    }
    return reserve;
  }

  const CampaignView& view_;
  const Campaign& campaign_;
  const Outlook& outlook_;
  Defence defence_;
  Estimate before_;
  bool reserves_known_ = false;
  BoundedVector<Reserve, Campaign::max_plinths> reserves_;
};

}  // namespace

void judge_on_field(const CampaignView& view, const Outlook& outlook, std::span<Option> options) {
  FieldJudge judge(view, outlook);
  for (Option& option : options) {
    option.gain = judge.gain_of(option);
  }
}

}  // namespace cataclysm::bots
