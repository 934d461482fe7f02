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
};

/// What a button can ask of the application that needs no detail.
enum class AppRequest : std::uint8_t {
  /// Asks first, if that would replace a saved run.
  new_run,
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
};

struct Resume {
  profile::Mode mode{};
};

struct Watch {
  profile::Score score;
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
using Request =
    std::variant<AppRequest, Command, Screen, profile::Settings, Lobby, Resume, Watch, Seek, Pace>;

}  // namespace cataclysm::ui

template <>
struct cataclysm::EnumKeys<cataclysm::ui::Screen> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"start", "playing", "paused", "defeat", "seed", "replays",
                                       "settings", "controls", "new_run", "notice"});
};
