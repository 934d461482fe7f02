#include <utility>

#include "cataclysm/replay.hpp"

namespace cataclysm {

void Replay::end_on(const Snapshot& snapshot) {
  if (snapshots.empty() || last_state().tick != snapshot.state.tick ||
      snapshots.back().commands != snapshot.commands) {
    snapshots.push_back(snapshot);
  }
}

Recorder::Recorder(const Game& game)
    : replay_{.rules = game.shared_rules(), .seed = game.state().seed}, phase_(game.state().phase) {
  if (game.hash() != replay_.first_game().hash()) {
    replay_.start = game.state();
  }
}

Recorder::Recorder(Replay so_far)
    : replay_(std::move(so_far)),
      phase_(replay_.last_state().phase),
      commands_this_tick_(replay_.snapshots.back().commands) {
  for (const Replay::Input& input : replay_.inputs) {
    if (const auto* controls = std::get_if<Controls>(&input.action)) {
      held_ = *controls;
    }
  }
}

void Recorder::after_command(const Game& game, const Command& command) {
  replay_.inputs.push_back({game.state().tick, command});
  ++commands_this_tick_;
  snapshot_new_phase(game);
}

void Recorder::after_tick(const Game& game, const Controls& controls) {
  const std::int64_t tick = game.state().tick;
  // Aim matters only to a cast, and a moving mouse would fill the file.
  Controls effective = controls;
  effective.aim = controls.cast ? controls.aim : Point{};
  if (effective != held_) {
    replay_.inputs.push_back({tick - 1, effective});
    held_ = effective;
  }
  if (tick % Replay::checkpoint_interval == 0) {
    replay_.checkpoints.push_back({tick, game.hash()});
  }
  commands_this_tick_ = 0;
  snapshot_new_phase(game);
}

Replay Recorder::replay(const Game& game) const {
  Replay whole = replay_;
  whole.end_on({commands_this_tick_, game.state()});
  return whole;
}

void Recorder::snapshot_new_phase(const Game& game) {
  if (game.state().phase != phase_) {
    phase_ = game.state().phase;
    replay_.snapshots.push_back({commands_this_tick_, game.state()});
  }
}

}  // namespace cataclysm
