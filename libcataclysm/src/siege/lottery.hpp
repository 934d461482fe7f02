#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/random.hpp"

#include "core/arithmetic.hpp"
#include "model/limits.hpp"
#include "model/world.hpp"

namespace cataclysm::siege {

/// Draws the pieces of one kind by weight, each at most once.
template <class Kind>
class Lottery {
 public:
  /// `weigh(kind, piece)` is zero for one that cannot be drawn.
  template <class Weigh>
  Lottery(const Rules& rules, Weigh weigh) {
    for (const auto& piece : rules.all(Kind{})) {
      weights_.push_back(weigh(static_cast<Kind>(weights_.size()), piece));
    }
  }

  /// Empty once there is nothing left to draw.
  std::optional<Kind> draw(RandomStream& random) {
    const auto is_drawable = [](Weight weight) { return weight > Weight{}; };
    if (std::none_of(weights_.begin(), weights_.end(), is_drawable)) {
      return std::nullopt;
    }
    const std::size_t index = random.pick({weights_.begin(), weights_.size()});
    weights_[index] = {};
    return static_cast<Kind>(index);
  }

  /// Adds `count` draws to `drawn`, or as many as there are.
  template <class List>
  void deal(List& drawn, std::int32_t count, RandomStream& random) {
    for (; count > 0; --count) {
      if (const std::optional<Kind> kind = draw(random)) {
        drawn.push_back({*kind});
      }
    }
  }

 private:
  BoundedVector<Weight, model::max_kinds> weights_;
};

/// The pieces that can be found today, less those that `is_excluded(kind)` rules out.
template <class Kind, class IsExcluded>
Lottery<Kind> supply_of(const model::World& world, IsExcluded is_excluded) {
  const std::int32_t act = world.rules.campaign->act_of(world.state.day);
  return {world.rules, [&](Kind kind, const auto& piece) {
            const CampaignRules::Supply& supply = piece.supply;
            const bool out = supply.banned || supply.first_act > act || is_excluded(kind);
            return out ? Weight{} : supply.weight;
          }};
}

template <class Kind>
Lottery<Kind> supply_of(const model::World& world) {
  return supply_of<Kind>(world, [](Kind /*kind*/) { return false; });
}

/// The next of the night's combat rolls.
inline RandomStream next_roll(State& state) {
  state.campaign.rolls = saturating_sum(state.campaign.rolls, 1);
  return {state.seed, Purpose::combat, state.day, state.campaign.rolls};
}

/// What is certain takes no roll.
inline bool rolls(State& state, Chance chance) {
  return chance > Chance{} && (chance == Chance::whole(1) || next_roll(state).happens(chance));
}

}  // namespace cataclysm::siege
