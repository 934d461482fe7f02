#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "cataclysm/commands.hpp"
#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

namespace cataclysm {

/// Raiders of one kind that come from one side.
struct WaveGroup {
  RaiderKind kind{};
  Side side{};
  std::optional<TraitKind> trait;
  std::int32_t count = 0;
};

/// Its groups enter in turn, one raider at a time, after the boss if there is one.
struct Wave {
  static constexpr std::size_t max_groups = 4;

  BoundedVector<WaveGroup, max_groups> groups;
  std::optional<BossKind> boss;
  Side boss_side{};

  std::int32_t raiders() const;
};

inline constexpr std::size_t max_waves = 5;
using Forecast = BoundedVector<Wave, max_waves>;

/// The stretch of x from the first plinth that an aura covers to the last.
struct Span {
  Length from;
  Length to;

  bool holds(Length x) const { return from <= x && x <= to; }
};

/// What a player can know of a Campaign run, with what follows from the rules worked out. It does
/// not outlive the game. To see what a command would do, apply it to a copy of the game.
class CampaignView {
 public:
  CampaignView(const Rules& rules, const State& state) : rules_(&rules), state_(&state) {}

  const CampaignRules& rules() const { return *rules_->campaign; }
  const Campaign& state() const { return state_->campaign; }
  const CampaignRules::Map& map() const { return rules().of(state().map); }
  const CampaignRules::Hero& hero() const { return rules().of(rules().hero); }
  const CampaignRules::Boss& boss() const { return rules().of(map().boss); }
  const CampaignRules::Card& card(CardId card) const { return rules().of(state().of(card).kind); }

  /// How many waves tonight's raid has.
  std::int32_t waves() const;
  bool in_last_wave() const { return state().wave.index + 1 == waves(); }
  bool forecast_is_hidden() const;
  /// All of tonight's waves, from dusk to dawn. Empty at other times, and while it is hidden.
  Forecast forecast() const;
  /// What each raider of a group enters with tonight.
  Points hit_points(const WaveGroup& group) const;
  /// What each of them strikes for.
  Points strike(const WaveGroup& group) const;

  std::size_t count(Pile pile) const;
  /// The figures that a sentry card would have on bare ground, with the run's modifiers.
  SentryFigures figures(const DeckCard& card) const;
  /// What the sentry on `plinth` would hit for if it fired now, unless the hit is critical.
  Points damage_now(PlinthId plinth) const;
  /// The time after that shot until its next.
  Duration interval_now(PlinthId plinth) const;
  /// The experience that takes a sentry from `level` to the next. Empty at the highest.
  std::optional<Points> experience_needed(std::int32_t level) const;
  /// What an aura covers, or would cover, when played on `plinth`.
  Span span(CardKind aura, PlinthId plinth) const;

  /// Whether a mutation's or a boon's power would do anything for a sentry of this kind.
  bool is_of_use(const Power& power, CardKind sentry) const;

  bool is_worn(EquipmentKind piece) const;
  /// In shards. Zero for a command that is free, or that names nothing.
  std::int32_t price(const Command& command) const;

 private:
  const Rules* rules_;
  const State* state_;
};

/// How many pieces can be worn in a slot.
constexpr std::size_t places_for(Slot slot) {
  return slot == Slot::ring ? 2 : 1;
}

}  // namespace cataclysm
