#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cataclysm/game.hpp"
#include "cataclysm/inspect.hpp"
#include "cataclysm/listener.hpp"

namespace cataclysm {

/// A recorded run. It carries its own rules, so rebalancing does not break it.
struct Replay {
  static constexpr std::int64_t checkpoint_interval = ticks_per_second;

  /// Given after `tick` ticks. Controls are held until the next ones.
  struct Input {
    std::int64_t tick = 0;
    std::variant<Controls, Command> action;
  };

  /// The hash just after a tick that is a multiple of the interval.
  struct Checkpoint {
    std::int64_t tick = 0;
    StateHash hash{};
  };

  struct Snapshot {
    /// How many of the commands given at the state's tick it includes.
    std::int32_t commands = 0;
    State state;
  };

  SharedRules rules;
  Seed seed{};
  /// Where the recording begins, if not at the start of the run.
  std::optional<State> start;
  std::vector<Input> inputs;
  std::vector<Checkpoint> checkpoints;
  /// One as each phase begins, one wherever the recording was carried on, and one at the end.
  std::vector<Snapshot> snapshots;

  Game first_game() const { return start ? Game(rules, *start) : Game(rules, seed); }
  /// Throws std::out_of_range for one that was neither recorded nor read, and so has no end.
  const State& last_state() const { return snapshots.at(snapshots.size() - 1).state; }
  Game last_game() const { return {rules, last_state()}; }

  /// Makes `snapshot` the last one, unless that is already of the same moment.
  void end_on(const Snapshot& snapshot);
};

/// Records a game that it hears every step of.
class Recorder : public Listener {
 public:
  explicit Recorder(const Game& game);
  /// Carries a recording on, for a game that resumes from its last state.
  explicit Recorder(Replay so_far);

  void after_command(const Game& game, const Command& command) override;
  void after_tick(const Game& game, const Controls& controls) override;

  /// The recording up to now. `game` is the one being recorded, and may play on.
  Replay replay(const Game& game) const;

 private:
  void snapshot_new_phase(const Game& game);

  Replay replay_;
  Controls held_;
  Phase phase_;
  std::int32_t commands_this_tick_ = 0;
};

/// Throws WriteError for a recording so long that it could not be read again.
std::string to_json(const Replay& replay);

/// Throws InputError, naming `source`, for a replay that is damaged, impossible or too new.
Replay parse_replay(std::string_view text, std::string_view source = "replay");

Replay load_replay(const std::filesystem::path& path);

}  // namespace cataclysm
