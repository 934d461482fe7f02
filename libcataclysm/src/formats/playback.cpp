#include "cataclysm/playback.hpp"

#include <algorithm>
#include <utility>

namespace cataclysm {

Playback::Playback(Replay replay)
    : replay_(std::move(replay)),
      game_(replay_.first_game()),
      tick_(game_.state().tick),
      agreed_at_(tick_) {
  meet_snapshots();
}

std::optional<Command> Playback::upcoming_command() const {
  const std::vector<Replay::Input>& inputs = replay_.inputs;
  for (std::size_t next = next_input_; next < inputs.size() && inputs[next].tick <= tick_; ++next) {
    if (const auto* command = std::get_if<Command>(&inputs[next].action)) {
      return *command;
    }
  }
  return std::nullopt;
}

Replay Playback::played() const {
  Replay part = replay_;
  part.inputs.resize(next_input_);
  part.snapshots.resize(next_snapshot_);
  std::erase_if(part.checkpoints, [this](const auto& check) { return check.tick > tick_; });
  Replay::Snapshot last{commands_this_tick_, game_.state()};
  last.state.tick = tick_;
  part.end_on(last);
  return part;
}

void Playback::step(Listener* listener) {
  if (finished()) {
    return;
  }
  if (const Command* command = next_command()) {
    game_.apply(*command, listener);
    ++next_input_;
    ++commands_this_tick_;
  } else {
    play_tick(listener);
  }
  meet_snapshots();
}

void Playback::seek(std::int64_t tick) {
  *this = Playback(std::move(replay_));
  const auto first_not_before =
      std::partition_point(replay_.snapshots.begin(), replay_.snapshots.end(),
                           [tick](const auto& snapshot) { return snapshot.state.tick < tick; });
  const auto passed = static_cast<std::size_t>(first_not_before - replay_.snapshots.begin());
  if (passed > next_snapshot_) {
    const Replay::Snapshot& from = replay_.snapshots[passed - 1];
    game_ = Game(replay_.rules, from.state);
    tick_ = agreed_at_ = from.state.tick;
    next_snapshot_ = passed;
    while (next_command() != nullptr &&
           (replay_.inputs[next_input_].tick < tick_ || commands_this_tick_ < from.commands)) {
      commands_this_tick_ += replay_.inputs[next_input_++].tick == tick_ ? 1 : 0;
    }
    meet_snapshots();
  }
  while (tick_ < tick && !finished()) {
    step();
  }
}

/// Takes up the controls that are due, as far as the next command that is.
const Command* Playback::next_command() {
  for (; next_input_ < replay_.inputs.size(); ++next_input_) {
    const Replay::Input& input = replay_.inputs[next_input_];
    if (input.tick > tick_) {
      break;
    }
    if (const auto* command = std::get_if<Command>(&input.action)) {
      return command;
    }
    held_ = std::get<Controls>(input.action);
  }
  return nullptr;
}

void Playback::play_tick(Listener* listener) {
  game_.tick(held_, listener);
  ++tick_;
  commands_this_tick_ = 0;

  const auto checkpoint =
      std::partition_point(replay_.checkpoints.begin(), replay_.checkpoints.end(),
                           [this](const auto& other) { return other.tick < tick_; });
  if (checkpoint == replay_.checkpoints.end() || checkpoint->tick != tick_) {
    return;
  }
  if (checkpoint->hash == game_.hash()) {
    agreed_at_ = tick_;
  } else {
    note_parting();
  }
}

void Playback::meet_snapshots() {
  for (; !finished(); ++next_snapshot_) {
    const Replay::Snapshot& snapshot = replay_.snapshots[next_snapshot_];
    const bool commands_due = commands_this_tick_ < snapshot.commands && next_command() != nullptr;
    if (snapshot.state.tick > tick_ || commands_due) {
      return;
    }
    if (hash_of(game_.rules(), snapshot.state) != game_.hash()) {
      note_parting();
      open_parting_->difference = first_difference(game_.rules(), snapshot.state, game_.state());
      game_ = Game(replay_.rules, snapshot.state);
    }
    if (open_parting_) {
      open_parting_->resumed_at = tick_;
      partings_.push_back(*std::exchange(open_parting_, std::nullopt));
    }
    agreed_at_ = tick_;
  }
}

void Playback::note_parting() {
  if (!open_parting_) {
    open_parting_ = Parting{.agreed_at = agreed_at_, .parted_at = tick_};
  }
}

}  // namespace cataclysm
