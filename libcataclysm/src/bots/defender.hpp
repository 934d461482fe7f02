#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "cataclysm/bounded_vector.hpp"

#include "bots/outlook.hpp"

namespace cataclysm::bots {

/// What a defender adds in each second of a wave.
struct Yield {
  /// Damage, by where the raiders come from.
  EnumArray<Side, Estimate> harm{};
  Estimate ward{};
  Estimate mana{};
  /// Slowing, healing and the like, at their worth.
  Estimate help{};
};

/// What a defender's powers do for the whole run, as shares that add up.
struct Perks {
  Estimate spell_damage{};
  Estimate spell_cost{};
  Estimate mana_regen{};
  Estimate ward_gain{};
  /// The other stats, at their worth.
  Estimate other{};
};

/// A player's rough idea of a sentry, or of what the wizard is and owns. It reads only figures and
/// powers, never names, so it can judge any piece that a designer writes.
class Defender {
 public:
  /// The wizard's powers, which fire no shots.
  Defender() = default;
  explicit Defender(const CampaignRules::Sentry& sentry);

  const CampaignRules::Sentry& sentry() const { return *sentry_; }
  const std::optional<Length>& x() const { return x_; }
  const Perks& perks() const { return perks_; }
  /// Percent more effect for each other sentry of its family.
  Estimate kinship() const { return kinship_; }

  /// Until then it is judged as if on a middling plinth.
  void stand_at(Length x, const Outlook& outlook);
  /// Takes on what a power does to a sentry. `held` is how many of the same it has already.
  void strengthen(const Power& power, std::int32_t held = 0);
  /// Takes on what a power does for the run.
  void add_perks(const Power& power, const Worth& worth);
  /// Takes on those of a power's effects that `wanted(trigger, effect)` picks.
  template <class Wanted>
  void add_effects(const Power& power, Wanted wanted) {
    for (const Trigger trigger : all_of<Trigger>()) {
      for (const Effect& effect : power.effects[trigger]) {
        if (!effects_.full() && wanted(trigger, effect)) {
          effects_.push_back({trigger, &effect});
        }
      }
    }
  }

  Yield yield(const Outlook& outlook) const;

 private:
  class Reckoning;

  struct Triggered {
    Trigger trigger{};
    const Effect* effect = nullptr;
  };

  /// Any more go uncounted.
  static constexpr std::size_t most_effects = 12;

  EnumArray<Side, Estimate> cover() const;

  const CampaignRules::Sentry* sentry_ = nullptr;
  std::optional<Length> x_;
  Estimate damage_;
  Estimate fire_rate_;
  Estimate range_;
  Estimate critical_;
  Estimate pierce_;
  Estimate area_ = 1;
  Estimate chains_;
  Estimate patience_;
  Estimate kinship_;
  Perks perks_;
  BoundedVector<Triggered, most_effects> effects_;
};

}  // namespace cataclysm::bots
