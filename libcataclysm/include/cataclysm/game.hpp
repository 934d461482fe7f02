#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "cataclysm/ascent_view.hpp"
#include "cataclysm/campaign_view.hpp"
#include "cataclysm/commands.hpp"
#include "cataclysm/inspect.hpp"
#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"
#include "cataclysm/terms.hpp"

namespace cataclysm {

class Listener;

/// What it takes for a game to move on.
enum class Awaits : std::uint8_t {
  time,
  /// A command. Ticks may still pass meanwhile, but will not end the phase.
  decision,
  /// The run is over.
  nothing,
};

/// One run: fixed rules and a state. The same rules, seed and inputs give the same state, bit for
/// bit, everywhere. A copy plays on by itself.
class Game {
 public:
  /// Both throw std::invalid_argument for null rules. Rules that were not loaded, but changed by
  /// hand, must first pass through `with_overrides`, which checks them.
  Game(SharedRules rules, Seed seed);
  /// Resumes from `state`. Throws InputError if the rules could not have led to it.
  Game(SharedRules rules, const State& state);

  const Rules& rules() const { return *rules_; }
  const SharedRules& shared_rules() const { return rules_; }
  const State& state() const { return state_; }
  StateHash hash() const { return hash_of(*rules_, state_); }

  Awaits awaits() const {
    if (state_.phase == Phase::over) {
      return Awaits::nothing;
    }
    const bool runs = state_.phase == Phase::raid || state_.phase == Phase::floor;
    return runs ? Awaits::time : Awaits::decision;
  }

  /// How many days, or in Ascent floors, the run has left behind.
  std::int32_t stages_passed() const {
    return rules_->is_ascent() ? state_.ascent.floor.number - 1 : state_.days_survived();
  }

  /// Carries out a command, or changes nothing and says why.
  std::optional<Refusal> apply(const Command& command, Listener* listener = nullptr);
  /// Plays 1/100 s without allocating. Does nothing once the run is over.
  void tick(const Controls& controls, Listener* listener = nullptr);
  /// Ticks with the same controls for `time`, or until the phase or the floor changes, and returns
  /// how long it played. Without a listener, Classic is far quicker so than tick by tick.
  Duration tick_for(Duration time, const Controls& controls, Listener* listener = nullptr);

  /// The one authority on what is legal: each is empty when the thing can be done now.
  std::optional<Refusal> refusal(const Command& command) const;
  std::optional<Refusal> cast_refusal(Spell spell) const;
  std::optional<Refusal> drink_refusal() const;

  /// Where the four bars stop, with all that raises or lowers that.
  Rules::Max max() const;
  /// How many actions a day brings.
  std::int32_t day_actions() const;
  /// Both throw std::invalid_argument for a value that is no enumerator.
  WorkTerms terms(Work work) const;
  SpellTerms terms(Spell spell) const;
  /// What a potion restores, before the bars' limits.
  Bundle potion_effect() const;
  /// That tonight brings a raid.
  Chance raid_chance() const;
  /// The sanity that a raid would take tonight.
  Points raid_sanity_loss() const;

  /// `row` is below `state().raiders.size()`.
  RaiderView raider(std::size_t row) const;

  /// Empty unless the rules are Campaign's.
  std::optional<CampaignView> campaign() const {
    return rules_->campaign ? std::optional(CampaignView(*rules_, state_)) : std::nullopt;
  }

  /// Empty unless the rules have a tower to climb. Outside it, the floor is the next to be tried.
  std::optional<AscentView> ascent() const {
    return rules_->ascent ? std::optional(AscentView(*rules_->ascent, state_.ascent))
                          : std::nullopt;
  }

  /// A copy that looks the same to a player, but whose future draws come from `luck`.
  Game with_luck(Seed luck) const;

 private:
  SharedRules rules_;
  State state_;
};

}  // namespace cataclysm
