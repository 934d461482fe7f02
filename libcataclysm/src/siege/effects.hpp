#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "model/world.hpp"

namespace cataclysm::siege {

/// Where harm or an effect comes from, and through which effects it has come.
struct Cause {
  /// Empty for one of the run's own powers.
  std::optional<PlinthId> plinth;
  std::int32_t depth = 0;
  /// A bit for each kind of effect on the way here. None sets itself off again.
  std::uint32_t chain = 0;
};

/// Something that has happened, and may set off effects.
struct Occasion {
  Trigger trigger{};
  /// The raider that it happened to, or that did it.
  std::optional<std::size_t> row;
  Points damage;
  Cause cause;
};

struct Blow {
  Points damage;
  Manner manner = Manner::direct;
  bool critical = false;
};

/// Harms a raider, and sets off what the sentry that dealt the blow has for that.
void deal_blow(const model::World& world, std::size_t row, const Blow& blow, const Cause& cause);

/// Sets off the effects of the sentry that is the occasion's cause.
void set_off_sentry(const model::World& world, const Occasion& occasion);

/// Sets off the run's effects and every sentry's, for what happened to the wizard, the tower or
/// the night.
void set_off_all(const model::World& world, Trigger trigger, std::optional<std::size_t> row = {},
                 Points damage = {});

/// Carries out an effect of a sentry or of the run, if its chance allows.
void apply_effect(const model::World& world, const Effect& effect, const Occasion& occasion);

}  // namespace cataclysm::siege
