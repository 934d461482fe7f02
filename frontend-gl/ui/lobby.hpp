#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cataclysm/campaign_names.hpp"

#include "input/bindings.hpp"
#include "profile/score.hpp"

namespace cataclysm::ui {

enum class RunList : std::uint8_t { latest, best };
/// The shop's tabs. Only a compact page parts the `gear` from the other wares.
enum class Counter : std::uint8_t { wares, sentries, removal, belongings, gear };

/// What has been chosen in the menus, and is not remembered once the game closes.
struct Lobby {
  static constexpr std::size_t longest_seed = 32;

  profile::Mode mode = profile::Mode::classic;
  /// Of the next run, as typed. Empty for a random one.
  std::string seed;
  /// The id of the next run's hero.
  std::string hero;

  profile::Mode listed_mode = profile::Mode::classic;
  RunList list = RunList::latest;
  /// Of whichever list is open, or of the forecast where that shows one wave at a time.
  std::size_t page = 0;

  /// What the viewer of cards shows. Empty for the whole deck.
  std::optional<Pile> pile;
  Counter counter = Counter::wares;
  /// The one that has been picked out at the shop's counter.
  std::optional<CardId> card;

  /// Whose keys the controls page lists.
  input::Realm realm = input::Realm::outside;
  /// The slot that waits for a key.
  std::optional<input::Slot> rebinding;
  /// What came of the last try at binding one.
  std::string remark;

  /// Appends what fits and can be printed.
  void type_seed(std::string_view text);
  void erase_from_seed();
  /// Empty if the seed can be used.
  std::string seed_fault() const;
};

}  // namespace cataclysm::ui
