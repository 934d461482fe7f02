#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"

#include "view/bout.hpp"

namespace cataclysm::view {

/// Keeps a game's events for the next frame. Those of a fight it hands out beat by beat, so that
/// picture, words and sound keep step. It counts in ticks, so the frame rate changes nothing.
class Prompter : public Listener {
 public:
  /// Takes up the fight that `game` is in, if any.
  explicit Prompter(const Game& game);

  void on_event(const Event& event) override;
  void after_command(const Game& game, const Command& /*command*/) override { sort(game); }
  void after_tick(const Game& game, const Controls& /*controls*/) override { sort(game); }

  /// Whether a beat is playing. The game must wait meanwhile.
  bool is_busy() const { return bout_ && bout_->beat; }
  void tick();
  /// Skips the rest of a round, for a player who has chosen the next already. False, and nothing
  /// is skipped, if the fight has only just begun or is over: the press was meant for another time.
  bool hurry();

  /// Null outside a fight.
  const Bout* bout() const { return bout_ ? &*bout_ : nullptr; }
  /// What has been told since `forget_events`.
  std::span<const Event> events() const { return told_; }
  void forget_events() { told_.clear(); }

 private:
  void sort(const Game& game);
  void begin_next_beat();
  void tell(const Event& event);

  std::vector<Event> unsorted_;
  std::deque<Event> waiting_;
  std::vector<Event> told_;
  std::optional<Bout> bout_;
  int ticks_into_beat_ = 0;
  /// How the game stands, beyond what has been shown.
  bool fight_is_on_ = false;
  bool can_fight_on_ = false;
};

}  // namespace cataclysm::view
