#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cataclysm/replay.hpp"

namespace cataclysm {

/// A stretch in which a recording no longer plays as it did.
struct Parting {
  /// The tick of the last check that agreed.
  std::int64_t agreed_at = 0;
  /// The tick of the first that did not.
  std::int64_t parted_at = 0;
  /// The tick of the snapshot from which playback carried on.
  std::int64_t resumed_at = 0;
  /// How the game differed from that snapshot. Empty if it had come back into step by itself.
  std::optional<Difference> difference;
};

/// Plays a replay, checking it as it goes. Where the game parts from the recording, as after a fix
/// to a rule's logic, it carries on from the next snapshot and says so.
class Playback {
 public:
  explicit Playback(Replay replay);

  const Replay& replay() const { return replay_; }
  const Game& game() const { return game_; }
  /// The recording's clock, which runs on if a parted game ends early.
  std::int64_t tick() const { return tick_; }
  bool finished() const { return next_snapshot_ == replay_.snapshots.size(); }
  /// Those met since the start or the last seek.
  const std::vector<Parting>& partings() const { return partings_; }
  /// The next step, if that is a command, which takes no time.
  std::optional<Command> upcoming_command() const;
  bool command_is_next() const { return upcoming_command().has_value(); }
  /// The recording as it would be had it stopped here. A Recorder can carry it on.
  Replay played() const;

  /// Plays one command or one tick.
  void step(Listener* listener = nullptr);
  /// Goes to `tick`, or as near as the recording does, from the last snapshot before it.
  void seek(std::int64_t tick);

 private:
  const Command* next_command();
  void play_tick(Listener* listener);
  void meet_snapshots();
  void note_parting();

  Replay replay_;
  Game game_;
  Controls held_;
  std::int64_t tick_;
  std::int64_t agreed_at_;
  std::int32_t commands_this_tick_ = 0;
  std::size_t next_input_ = 0;
  std::size_t next_snapshot_ = 0;
  /// The parting that has yet to reach its snapshot.
  std::optional<Parting> open_parting_;
  std::vector<Parting> partings_;
};

}  // namespace cataclysm
