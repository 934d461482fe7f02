#pragma once

#include <string>

#include "cataclysm/playback.hpp"

#include "report/terminal.hpp"

namespace cataclysm::sim {

/// Both take a playback that has finished.
std::string to_table(const Playback& played, Style style);
std::string to_json(const Playback& played);

}  // namespace cataclysm::sim
