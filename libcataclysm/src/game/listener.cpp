#include "cataclysm/listener.hpp"

namespace cataclysm {

void Audience::on_event(const Event& event) {
  for (Listener* listener : listeners_) {
    listener->on_event(event);
  }
}

void Audience::after_command(const Game& game, const Command& command) {
  for (Listener* listener : listeners_) {
    listener->after_command(game, command);
  }
}

void Audience::after_tick(const Game& game, const Controls& controls) {
  for (Listener* listener : listeners_) {
    listener->after_tick(game, controls);
  }
}

}  // namespace cataclysm
