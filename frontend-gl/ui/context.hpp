#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include <glm/vec2.hpp>

#include "cataclysm/game.hpp"

#include "input/events.hpp"
#include "profile/trouble.hpp"
#include "render/camera.hpp"
#include "ui/requests.hpp"
#include "view/bout.hpp"

namespace cataclysm::ui {

/// A phase of a recording, or a floor with all of its fights.
struct Chapter {
  /// Several may begin in one tick, as commands take no time.
  std::int64_t tick = 0;
  std::int32_t day = 0;
  Phase phase{};
  /// Of a Campaign night, from 0.
  std::int32_t wave = 0;
  /// Zero outside the tower.
  std::int32_t floor = 0;
  /// The day of Campaign's latest climb, which parts that day in two.
  std::int32_t climbed_on = 0;

  friend bool operator==(const Chapter&, const Chapter&) = default;
};

/// How far a saved run has come.
struct Progress {
  std::int32_t number = 0;
  /// Or else it is a day.
  bool is_floor = false;
};

/// Where the replay viewer stands.
struct Viewing {
  /// Such as "Watching steady".
  std::string title;
  /// Never empty.
  std::span<const Chapter> chapters;
  /// The index of the one on screen.
  std::size_t chapter = 0;
  std::int64_t tick = 0;
  std::int64_t last_tick = 0;
  Pace pace;
  /// The recording's next command, if it comes before the next tick.
  std::optional<Command> next_command;

  /// How far along the recording `at` lies, from 0 to 1.
  float share_of(std::int64_t at) const {
    const std::int64_t length = last_tick - chapters.front().tick;
    return length > 0 ? static_cast<float>(at - chapters.front().tick) / static_cast<float>(length)
                      : 1;
  }
};

/// What the player's thumbs hold on a touch screen.
struct Thumbs {
  /// The push on the stick, as a share of its reach, with y down.
  std::optional<glm::vec2> stick;
  bool casts = false;
};

/// What the interface needs to know besides the game. Pixels are the framebuffer's, from its top
/// left corner.
struct Context {
  Screen screen = Screen::start;
  /// How many screens lie under it.
  std::size_t depth = 0;
  input::Surroundings surroundings;
  profile::Settings settings;

  Lobby lobby;
  std::span<const profile::Score> scores;
  EnumArray<profile::Mode, std::optional<Progress>> saves;
  std::string daily_seed;
  /// The first morning of each hero, for Screen::heroes.
  std::span<const Game> heroes;
  /// What Screen::trouble tells.
  profile::Trouble trouble;

  /// Of the run on screen, where it is known.
  std::optional<profile::Score> score;
  /// Set while a recording has the wizard. The buttons that would play the game are then inert.
  std::optional<Viewing> viewing;
  bool work_panel_open = true;
  /// Whether the work panel has a row for climbing the tower.
  bool offers_climb = false;
  /// The card that the player has picked up.
  std::optional<CardId> held;
  /// The fight on screen.
  std::optional<view::Bout> bout;
  bool hints = false;
  /// Counts down to a raid or a floor that is taken up halfway. 0 while time runs.
  int countdown = 0;
  /// Since the present offer was made.
  float seconds_on_offer = 60;

  /// The one that was used last.
  input::Device device = input::Device::keyboard;
  /// Where the crosshair or the arrow is drawn, if at all. The system's cursor is hidden.
  std::optional<glm::vec2> pointer;
  /// The point of the world at which a gamepad or a finger aims.
  std::optional<glm::vec2> world_aim;
  /// Places the widgets that belong to points of the world.
  std::optional<render::Camera> camera;
  /// The name of the widget that Enter would press.
  std::string focused;
  /// The name of the widget that a second tap would press.
  std::string armed;
  Thumbs thumbs;

  bool by_touch() const { return device == input::Device::touch; }
  bool by_gamepad() const { return device == input::Device::gamepad; }
  glm::ivec2 size() const { return surroundings.framebuffer; }
  std::string label_of(input::Key key) const { return surroundings.labels.of(key); }
  /// The first key for `action` on the device in use. Empty if there is none.
  std::string key_for(input::Action action) const {
    const std::vector<input::Key> keys = settings.bindings.keys_for(action, device);
    return keys.empty() ? "" : label_of(keys.front());
  }
};

}  // namespace cataclysm::ui
