#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cataclysm/enums.hpp"
#include "cataclysm/errors.hpp"

#include "input/bindings.hpp"
#include "profile/score.hpp"

namespace cataclysm {
namespace profile {

/// `automatic` is low on a software renderer, medium on a phone or a tablet, and otherwise high.
enum class Quality : std::uint8_t { automatic, low, medium, high };
/// `first_run` lasts until a Classic run has reached its third day and banished a raider.
enum class Hints : std::uint8_t { first_run, always, never };

}  // namespace profile

template <>
struct EnumKeys<profile::Quality> {
  static constexpr auto keys =
      std::to_array<std::string_view>({"automatic", "low", "medium", "high"});
};

template <>
struct EnumKeys<profile::Hints> {
  static constexpr auto keys = std::to_array<std::string_view>({"first_run", "always", "never"});
};

namespace profile {

/// What a number may be, and the step by which the settings page moves it.
struct Range {
  int low = 0;
  int high = 0;
  int step = 1;

  constexpr int clamp(int value) const { return std::clamp(value, low, high); }
};

namespace ranges {

inline constexpr Range percent{0, 100, 10};
inline constexpr Range ui_scale{75, 125, 5};
inline constexpr Range game_speed{50, 150, 10};
inline constexpr Range monitor{1, 64};
inline constexpr Range window_width{640, 8192};
inline constexpr Range window_height{480, 8192};
inline constexpr Range frame_cap{0, 1000};

}  // namespace ranges

/// Volumes, scale, speed and shake are in percent.
struct Settings {
  int master_volume = 80;
  int effects_volume = 100;
  int ambience_volume = 100;

  bool full_screen = false;
  int monitor = 1;
  int window_width = 1280;
  int window_height = 720;
  bool vsync = true;
  /// Frames a second, or 0 for no cap.
  int frame_cap = 0;
  Quality quality = Quality::automatic;
  int ui_scale = 100;

  int game_speed = 100;
  int screen_shake = 100;
  bool reduced_flashes = false;
  Hints hints = Hints::first_run;
  /// The one that the start screen opens on.
  Mode mode = Mode::classic;

  input::Bindings bindings = input::Bindings::standard();

  friend bool operator==(const Settings&, const Settings&) = default;
};

std::string to_json(const Settings& settings);

/// Never fails. What is missing keeps its default; so does what is wrong, which `faults` then
/// names.
Settings parse_settings(std::string_view text, std::string_view source,
                        std::vector<Diagnostic>& faults);

}  // namespace profile
}  // namespace cataclysm
