#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "cataclysm/ascent_commands.hpp"
#include "cataclysm/campaign_commands.hpp"
#include "cataclysm/names.hpp"
#include "cataclysm/units.hpp"

namespace cataclysm {

/// What the player holds during one tick.
struct Controls {
  Move move = Move::stand;
  bool jump = false;
  bool drink = false;
  /// Casts the chosen spell toward `aim`.
  bool cast = false;
  Point aim;
  /// On a floor of Ascent, steps that way from tile to tile.
  Heading heading = Heading::none;

  friend bool operator==(const Controls&, const Controls&) = default;
};

struct DoWork {
  Work work{};

  friend bool operator==(DoWork, DoWork) = default;
};

/// Ends the day or, on a quiet night, lets dawn come.
struct EndDay {
  friend bool operator==(EndDay, EndDay) = default;
};

struct ChooseSpell {
  Spell spell{};

  friend bool operator==(ChooseSpell, ChooseSpell) = default;
};

/// Chooses the next spell that is not locked.
struct CycleSpell {
  friend bool operator==(CycleSpell, CycleSpell) = default;
};

/// A decision, which takes no time. The list will grow, so give a visitor a catch-all.
using Command = std::variant<DoWork, EndDay, ChooseSpell, CycleSpell, PlayCard, Proceed, Choose,
                             Decline, Buy, UpgradeCard, ChooseClass, RemoveCard, Wear, WalkTo, Hit,
                             Flee, UseItem, DropItem, TakeItem, Train, Climb>;

/// Why a command, a cast or a potion is not legal.
enum class Refusal : std::uint8_t {
  run_over,
  during_raid,
  outside_raid,
  no_actions,
  short_of_herbs,
  short_of_dust,
  short_of_stone,
  short_of_sanity,
  short_of_mana,
  locked,
  cooling_down,
  too_many_bolts,
  no_potion,
  potion_not_needed,
  banned,
  not_now,
  choice_pending,
  no_such_thing,
  must_choose,
  no_plays,
  not_in_hand,
  plinth_taken,
  no_sentry,
  fully_mutated,
  of_no_use,
  no_room,
  short_of_shards,
  sold_out,
  not_used,
  highest_rank,
  has_class,
  deck_full,
  deck_too_small,
  already_worn,
  no_way_there,
  outside_fight,
  not_in_pack,
  cannot_be_used,
  unhurt,
  clings,
  pack_full,
  climbed_today,
};

/// A short phrase for the player, such as "Not enough stone".
std::string_view explain(Refusal refusal);

}  // namespace cataclysm
