#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cataclysm/replay.hpp"

#include "profile/calendar.hpp"
#include "profile/folders.hpp"
#include "profile/score.hpp"
#include "profile/settings.hpp"
#include "profile/trouble.hpp"

namespace cataclysm::profile {

enum class Access : std::uint8_t { read_only, read_write };

/// A run and its recording, which ends where the run now stands.
struct KeptRun {
  Score score;
  Replay recording;
};

/// All that the game remembers: settings, a save for each mode, and every run with its recording.
/// Files are written in the background, and whatever goes wrong becomes a Trouble.
class Profile {
 public:
  /// Without folders it remembers nothing, and says so. Where there are no threads, `launch` is
  /// `deferred`, and a write waits for the next call that looks for its result.
  Profile(std::optional<Folders> folders, Access access, std::launch launch = std::launch::async);

  const Settings& settings() const { return settings_; }
  void change(const Settings& settings) { settings_ = settings; }
  /// Uses `settings` without storing them, unless they are changed further.
  void assume(const Settings& settings) { settings_ = stored_settings_ = settings; }
  void store_settings();

  std::span<const Score> scores() const { return scores_; }
  const std::optional<Game>& saved(Mode mode) const { return saved_[mode]; }

  /// Names a new run. Nothing is stored before `keep`.
  Score begin(Mode mode, Seed seed, std::string seed_word, WallTime now) const;
  /// The saved run of `mode`, which must have one. If its recording is gone, a new one begins.
  KeptRun resume(Mode mode, WallTime now);
  /// Stores the run's score and recording, and saves it, or clears the save if it is over.
  void keep(KeptRun run);
  std::optional<Replay> recording_of(const Score& score);

  /// Takes in what another window has saved meanwhile, unless only this one knows its own run.
  void reload_runs();

  void finish_writing();
  /// Whether the last try at keeping a run has failed.
  bool is_behind() const { return behind_; }
  /// How many writes have ended, well or badly.
  int writes() const { return writes_; }
  /// Adds one that the platform has met.
  void note(Trouble trouble) { troubles_.push_back(std::move(trouble)); }
  /// Those that have come up since the last call.
  Troubles take_troubles();

 private:
  void load_settings();
  void load_runs(Troubles& troubles);
  void load_scores(Troubles& troubles);
  std::filesystem::path settings_path() const;
  std::filesystem::path path_of(const Score& score, std::string_view suffix) const;
  /// `job` may throw WriteError, which is then told under `headline`.
  template <class Job>
  void write_later(std::string headline, Job job);

  Folders folders_;
  std::launch launch_;
  int writes_ = 0;
  bool writable_ = false;
  bool behind_ = false;
  bool writing_run_ = false;
  Settings settings_;
  Settings stored_settings_;
  std::vector<Score> scores_;
  EnumArray<Mode, std::optional<Game>> saved_;
  Troubles troubles_;
  std::future<std::optional<Trouble>> writing_;
};

}  // namespace cataclysm::profile
