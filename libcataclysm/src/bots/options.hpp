#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "cataclysm/bounded_vector.hpp"
#include "cataclysm/observation.hpp"

#include "bots/facts.hpp"

namespace cataclysm::bots {

/// The kinds of decision that Campaign adds, each of which picks among options.
enum class Turn : std::uint8_t { play, boon, card, relic, shop };

/// Empty by day, in a raid and in Classic.
std::optional<Turn> turn_of(const Observation& seen);

/// The shop has the most: its shelves, four things to do to each card, and what can be worn.
inline constexpr std::size_t max_options =
    count_of<Shelf> * Shop::shelf_size + 4 * Campaign::max_cards + Campaign::max_owned;
using Commands = BoundedVector<Command, max_options + 1>;

/// Every legal command of a turn, but for passing.
Commands legal_options(const Observation& seen, Turn turn);
/// The command that takes nothing, or nothing more. Empty for a boon, which must be taken.
std::optional<Command> pass_of(Turn turn);

/// What a rule can ask about one option.
struct Option {
  Command command{};
  /// The card, boon, relic, class or other piece that it plays, takes or is about.
  const CampaignRules::Entry* piece = nullptr;
  /// The card that it plays, takes, improves or removes.
  std::optional<CardKind> card{};
  /// The sentry that it raises, takes or changes.
  std::optional<CardKind> sentry{};
  /// Where it is played, or where the sentry that takes a boon stands.
  Length x{};
  /// Percent more strength.
  Number gain = 0;
  Number nights = 0;
};

/// All but `gain`.
Option describe(const Observation& seen, const CampaignView& view, const Command& command);

}  // namespace cataclysm::bots

template <>
struct cataclysm::EnumKeys<cataclysm::bots::Turn> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"play", "boon", "card", "relic", "shop"});
};
