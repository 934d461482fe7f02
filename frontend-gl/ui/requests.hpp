#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "cataclysm/commands.hpp"

#include "profile/score.hpp"
#include "profile/settings.hpp"
#include "ui/lobby.hpp"

namespace cataclysm::ui {

enum class Screen : std::uint8_t {
  start,
  playing,
  paused,
  defeat,
  // These open over another screen, and go back to it.
  seed,
  records,
  settings,
  controls,
  abandon,
  trouble,
  // Ascent's. The first takes the place of `playing`, and the second opens over it.
  level_up,
  pack,
  // Campaign's. The first three take the place of `playing`, and the rest open over another.
  offer,
  shop,
  ending,
  heroes,
  cards,
  belongings,
};

constexpr bool is_ascents(Screen screen) {
  return screen == Screen::level_up || screen == Screen::pack;
}

constexpr bool is_campaigns(Screen screen) {
  return screen >= Screen::offer;
}

/// Whether it puts a choice of the run's to the player, while the field waits.
constexpr bool is_choice(Screen screen) {
  return screen == Screen::offer || screen == Screen::shop || screen == Screen::level_up;
}

/// Whether it tells how a run ended.
constexpr bool is_result(Screen screen) {
  return screen == Screen::defeat || screen == Screen::ending;
}

/// What a button can ask of the application that needs no detail.
enum class AppRequest : std::uint8_t {
  /// Asks for a hero first, if the rules have any.
  new_run,
  /// Asks first, if that would replace a saved run.
  set_out,
  abandon_saved_run,
  same_seed,
  pause,
  back,
  main_menu,
  quit,

  drink,
  toggle_work_panel,

  watch_again,
  take_over,
  download_replay,
  open_replay,
};

struct Resume {
  profile::Mode mode{};
};

struct Watch {
  profile::Score score;
};

/// Opens the viewer of cards.
struct ViewCards {
  /// Empty for the whole deck.
  std::optional<Pile> pile;
};

/// Picks up a card of the hand, or puts it back.
struct Hold {
  std::optional<CardId> card;
};

struct Seek {
  std::int64_t tick = 0;
  /// The index of a chapter that begins at that tick, to go on to.
  std::optional<std::size_t> chapter;
};

/// How a replay plays.
struct Pace {
  bool playing = true;
  int percent = 100;
};

/// A Screen asks to be opened. Settings, a Lobby or a Pace ask to replace the present ones.
using Request = std::variant<AppRequest, Command, Screen, profile::Settings, Lobby, Resume, Watch,
                             ViewCards, Hold, Seek, Pace>;

}  // namespace cataclysm::ui

template <>
struct cataclysm::EnumKeys<cataclysm::ui::Screen> {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"start", "playing", "paused", "defeat", "seed", "replays", "settings", "controls", "new_run",
       "notice", "level_up", "pack", "offer", "shop", "ending", "heroes", "cards", "belongings"});
};
