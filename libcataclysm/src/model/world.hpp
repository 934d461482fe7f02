#pragma once

#include "cataclysm/listener.hpp"
#include "cataclysm/rules.hpp"
#include "cataclysm/state.hpp"

namespace cataclysm::model {

/// What every rule that changes the game is handed.
struct World {
  const Rules& rules;
  State& state;
  Listener* listener;

  /// Takes a function that makes the event, so that none is made unless someone listens.
  template <class MakeEvent>
  void emit(MakeEvent make_event) const {
    if (listener != nullptr) [[unlikely]] {
      listener->on_event(make_event());
    }
  }
};

}  // namespace cataclysm::model
