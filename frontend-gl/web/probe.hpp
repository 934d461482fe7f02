#pragma once

#include <emscripten/val.h>

#include "cataclysm/game.hpp"

#include "profile/profile.hpp"
#include "ui/context.hpp"

namespace cataclysm::web {

/// What is on screen, for tests: the type Probe of page/types.js.
emscripten::val probe_of(const ui::Context& context, const Game& game,
                         const profile::Profile& profile);

}  // namespace cataclysm::web
