#pragma once

#include <cstddef>
#include <optional>

#include "cataclysm/bounded_vector.hpp"

#include "bots/defender.hpp"

namespace cataclysm::bots {

/// A player's rough idea of the wizard and some sentries together. Copy it to try a change.
class Defence {
 public:
  /// The wizard alone, with all that is owned and worn, but for `taken_off`.
  Defence(const CampaignView& view, const Outlook& outlook,
          std::optional<EquipmentKind> taken_off = std::nullopt);

  /// A sentry card with its class, rank and mutations, and what the run does for its family.
  Defender recruit(const DeckCard& card) const;
  /// Gives a sentry a power of its own. `held` is how many of the same it has already.
  void teach(Defender& sentry, const Power& power, std::int32_t held = 0) const;

  std::size_t size() const { return members_.size(); }
  const Defender& sentry(std::size_t place) const { return members_[place].sentry; }
  CardId card(std::size_t place) const { return members_[place].card; }
  std::optional<std::size_t> place_of(CardId card) const;

  /// One too many is left out.
  void add(CardId card, const Defender& sentry);
  void remove_weakest();
  /// Adds a power of the run's, such as a relic's, for the sentries that are there now.
  void own(const Power& power);
  /// Adds an aura over the sentries in `span`, or without one over the first `most`.
  void spread(const Power& aura, std::optional<Span> span, std::size_t most);

  /// What it all comes to, in points of damage a second. Always more than 0.
  Estimate strength() const;
  /// The same, if `sentry` stood at `place`, which may be one past the last.
  Estimate strength_with(std::size_t place, const Defender& sentry) const;

 private:
  struct Member {
    CardId card{};
    Defender sentry;
    Yield yield;
  };

  class Sum;

  template <class Visit>
  void for_each_owned_power(Visit visit) const;
  void give_wizard(const Power& power);
  /// With `changed` at `place`, or with nobody there if it is null.
  Estimate strength_of(std::size_t place, const Member* changed) const;

  CampaignView view_;
  const Outlook* outlook_;
  std::optional<EquipmentKind> taken_off_;
  Defender wizard_;
  Yield wizard_yield_;
  BoundedVector<Member, Campaign::max_plinths + 1> members_;
};

}  // namespace cataclysm::bots
