#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "cataclysm/game.hpp"
#include "cataclysm/skill.hpp"

namespace cataclysm {

/// What a player could see of a game: all but its future draws, a hidden forecast and the
/// monsters that hide. It does not outlive the game.
class Observation {
 public:
  explicit Observation(const Game& game, const Skill& skill = {}, const Controls& held = {})
      : game_(&game), skill_(skill), held_(held) {}

  /// A player knows their own skill, and what they are holding.
  const Skill& skill() const { return skill_; }
  const Controls& held() const { return held_; }

  const Rules& rules() const { return game_->rules(); }
  Awaits awaits() const { return game_->awaits(); }
  Phase phase() const { return state().phase; }
  /// How many ticks have been played.
  std::int64_t tick() const { return state().tick; }
  std::int32_t day() const { return state().day; }
  std::int32_t actions() const { return state().actions; }
  std::int32_t banished() const { return state().banished; }
  const Wizard& wizard() const { return state().wizard; }
  const Tower& tower() const { return state().tower; }
  const Stock& stock() const { return state().stock; }
  const Magic& magic() const { return state().magic; }

  Rules::Max max() const { return game_->max(); }
  const Bonuses& bonuses() const { return state().bonuses; }
  /// Empty unless the rules are Campaign's.
  std::optional<CampaignView> campaign() const { return game_->campaign(); }
  /// Empty unless the rules have a tower to climb.
  std::optional<AscentView> ascent() const { return game_->ascent(); }
  std::span<const Hex> hexes() const { return {state().hexes.begin(), state().hexes.size()}; }

  /// How many raiders of tonight's raid, or of its present wave, have yet to enter.
  std::int32_t raiders_waiting() const { return state().raid.waiting; }
  std::size_t raider_count() const { return state().raiders.size(); }
  RaiderView raider(std::size_t row) const { return game_->raider(row); }
  /// These are cheaper than `raider` for a pass over the whole field.
  std::span<const RaiderId> raider_ids() const { return rows_of(state().raiders.id); }
  std::span<const Length> raider_xs() const { return rows_of(state().raiders.x); }
  std::span<const RaiderKind> raider_kinds() const { return rows_of(state().raiders.kind); }
  std::span<const Points> raider_hps() const { return rows_of(state().raiders.hp); }
  std::span<const Duration> raider_windups() const { return rows_of(state().raiders.windup); }
  std::span<const StrikeTarget> raider_targets() const { return rows_of(state().raiders.target); }

  std::optional<Refusal> refusal(const Command& command) const { return game_->refusal(command); }
  std::optional<Refusal> cast_refusal(Spell spell) const { return game_->cast_refusal(spell); }
  std::optional<Refusal> drink_refusal() const { return game_->drink_refusal(); }
  WorkTerms terms(Work work) const { return game_->terms(work); }
  SpellTerms terms(Spell spell) const { return game_->terms(spell); }
  Points raid_sanity_loss() const { return game_->raid_sanity_loss(); }

  /// A game to look ahead in. Its future is drawn from `luck`, and tells nothing of the real one.
  Game imagine(Seed luck) const { return game_->with_luck(luck); }

 private:
  const State& state() const { return game_->state(); }

  template <class T>
  std::span<const T> rows_of(const Raiders::Column<T>& column) const {
    return {column.data(), raider_count()};
  }

  const Game* game_;
  Skill skill_;
  Controls held_;
};

}  // namespace cataclysm
