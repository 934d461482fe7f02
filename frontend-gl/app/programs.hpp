#pragma once

#include "app/options.hpp"
#include "profile/profile.hpp"

// The two things that `cataclysm` can be asked to do.

namespace cataclysm::app {

/// Opens the window and plays until it is closed.
void play(Options options, profile::Profile& profile);

/// Draws the one frame that `options` ask for into their PNG file.
void take_screenshot(Options options, profile::Profile& profile);

}  // namespace cataclysm::app
