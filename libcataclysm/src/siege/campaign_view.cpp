#include "cataclysm/campaign_view.hpp"

#include "core/arithmetic.hpp"
#include "model/damage.hpp"
#include "siege/earnings.hpp"
#include "siege/figures.hpp"
#include "siege/piles.hpp"
#include "siege/plinths.hpp"
#include "siege/shop.hpp"
#include "siege/waves.hpp"

namespace cataclysm {

std::int32_t Wave::raiders() const {
  std::int32_t count = boss ? 1 : 0;
  for (const WaveGroup& group : groups) {
    count += group.count;
  }
  return count;
}

std::int32_t CampaignView::waves() const {
  return siege::night_of(*rules_, *state_).waves;
}

bool CampaignView::forecast_is_hidden() const {
  return siege::forecast_is_hidden(*rules_, state());
}

Forecast CampaignView::forecast() const {
  const Phase phase = state_->phase;
  const bool is_night = phase == Phase::dusk || phase == Phase::raid || phase == Phase::lull;
  Forecast forecast;
  if (is_night && !forecast_is_hidden()) {
    for (std::int32_t index = 0; index < waves(); ++index) {
      forecast.push_back(siege::wave_of(*rules_, *state_, index));
    }
  }
  return forecast;
}

Points CampaignView::hit_points(const WaveGroup& group) const {
  return siege::hit_points(*rules_, *state_, group);
}

Points CampaignView::strike(const WaveGroup& group) const {
  return model::strike_damage(*rules_, *state_, group.kind, group.trait);
}

std::size_t CampaignView::count(Pile pile) const {
  return siege::count_in(state(), pile);
}

SentryFigures CampaignView::figures(const DeckCard& card) const {
  return siege::figures_of(*rules_, state(), card);
}

Points CampaignView::damage_now(PlinthId plinth) const {
  return siege::damage_now(*state().of(plinth).sentry);
}

Duration CampaignView::interval_now(PlinthId plinth) const {
  return siege::interval_now(*state().of(plinth).sentry);
}

std::optional<Points> CampaignView::experience_needed(std::int32_t level) const {
  return siege::experience_needed(rules(), level);
}

Span CampaignView::span(CardKind aura, PlinthId plinth) const {
  return siege::span_of(*rules_, state(), aura, plinth);
}

bool CampaignView::is_of_use(const Power& power, CardKind sentry) const {
  return siege::is_of_use(power, *rules().of(sentry).sentry);
}

bool CampaignView::is_worn(EquipmentKind piece) const {
  return siege::is_worn(*rules_, state(), piece);
}

std::int32_t CampaignView::price(const Command& command) const {
  return siege::price_of(*rules_, *state_, command);
}

}  // namespace cataclysm
