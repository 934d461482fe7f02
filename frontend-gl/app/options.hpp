#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "cataclysm/replay.hpp"

#include "scenario.hpp"
#include "ui/requests.hpp"
#include "usage.hpp"

namespace cataclysm::app {

struct Options {
  SharedRules rules;
  /// Whether an option chose them. If none did, the settings choose the mode.
  bool rules_given = false;
  /// Of the first run, as it was typed. Empty for a random one.
  std::string seed;
  std::optional<glm::ivec2> size;
  bool safe_mode = false;

  /// At most one of these plays the first run in the player's stead.
  std::optional<cli::Scenario> watch;
  std::string watch_name;
  std::optional<Replay> replay;

  std::optional<std::string> record;
  bool trace = false;
  std::optional<std::string> screenshot;
  std::optional<std::int64_t> screenshot_tick;
  std::optional<ui::Screen> screenshot_page;
  bool screenshot_by_touch = false;
};

cli::Usage usage();

/// Empty if it printed the help or the version instead. Throws InputError.
std::optional<Options> read_options(const std::vector<std::string>& arguments);

}  // namespace cataclysm::app
