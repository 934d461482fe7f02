#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "cataclysm/listener.hpp"

#include "support/stage.hpp"

namespace cataclysm::support {

inline Controls cast_at(double x, double y) {
  return {.cast = true, .aim = point(x, y)};
}

/// A game under test, with all that has happened in it.
class Trial {
 public:
  explicit Trial(Game game) : game_(std::move(game)) {}
  explicit Trial(const Stage& stage = Stage()) : Trial(stage.game()) {}

  const Game& game() const { return game_; }
  const State& state() const { return game_.state(); }
  const std::vector<Event>& events() const { return log_.events(); }

  std::optional<Refusal> apply(const Command& command) { return game_.apply(command, &log_); }

  Trial& tick(int count = 1, const Controls& controls = {}) {
    for (int done = 0; done < count; ++done) {
      game_.tick(controls, &log_);
    }
    return *this;
  }

  /// Ticks until one more `E` happens, and returns that tick's number, or -1 after a minute.
  template <class E>
  std::int64_t tick_until(const Controls& controls = {}) {
    const std::size_t before = all<E>().size();
    for (int waited = 0; waited < 60 * ticks_per_second; ++waited) {
      if (tick(1, controls).template all<E>().size() > before) {
        return state().tick;
      }
    }
    return -1;
  }

  template <class E>
  std::vector<E> all() const {
    std::vector<E> found;
    for (const Event& event : events()) {
      if (const E* match = std::get_if<E>(&event)) {
        found.push_back(*match);
      }
    }
    return found;
  }

  // Each is the double nearest the exact figure, so it equals that figure written as a literal.
  double life() const { return to_double(state().wizard.life); }
  double mana() const { return to_double(state().wizard.mana); }
  double sanity() const { return to_double(state().wizard.sanity); }
  double tower() const { return to_double(state().tower.integrity); }
  double ward() const { return to_double(state().tower.ward); }
  double x() const { return to_double(state().wizard.position.x); }
  double y() const { return to_double(state().wizard.position.y); }
  double raider_x(std::size_t row = 0) const { return to_double(game_.raider(row).centre.x); }
  double raider_y(std::size_t row = 0) const { return to_double(game_.raider(row).centre.y); }
  double raider_hp(std::size_t row = 0) const { return to_double(game_.raider(row).hp); }

 private:
  Game game_;
  EventLog log_;
};

}  // namespace cataclysm::support
