#pragma once

#include <vector>

#include "cataclysm/commands.hpp"
#include "cataclysm/events.hpp"

namespace cataclysm {

class Game;

/// Hears what a game does. A game that is given no listener makes no events.
class Listener {
 public:
  virtual ~Listener() = default;

  /// Called in the middle of a command or a tick.
  virtual void on_event(const Event& /*event*/) {}
  /// Called once a command has been carried out, so never for a refused one.
  virtual void after_command(const Game& /*game*/, const Command& /*command*/) {}
  virtual void after_tick(const Game& /*game*/, const Controls& /*controls*/) {}
};

/// Keeps events, to be read after a step.
class EventLog : public Listener {
 public:
  void on_event(const Event& event) override { events_.push_back(event); }

  const std::vector<Event>& events() const { return events_; }
  void clear() { events_.clear(); }

 private:
  std::vector<Event> events_;
};

/// Passes everything on to several listeners, which must outlive it.
class Audience : public Listener {
 public:
  void add(Listener& listener) { listeners_.push_back(&listener); }

  void on_event(const Event& event) override;
  void after_command(const Game& game, const Command& command) override;
  void after_tick(const Game& game, const Controls& controls) override;

 private:
  std::vector<Listener*> listeners_;
};

}  // namespace cataclysm
