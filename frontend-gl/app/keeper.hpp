#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "app/run.hpp"
#include "profile/profile.hpp"

namespace cataclysm::app {

/// Decides when the player's run is written: to the profile, and to the file that --record names.
/// While it follows no run, its functions leave the one that they are given alone.
class Keeper {
 public:
  /// `profile` must outlive it.
  Keeper(profile::Profile& profile, std::optional<std::string> record_path)
      : profile_(profile), record_path_(std::move(record_path)) {}

  /// Keeps `run` at once, and from now on.
  void follow(const Run& run, profile::Score score);
  /// Writes nothing that is kept already, as another window may have saved since.
  void keep(const Run& run);
  void keep_at_new_stage(const Run& run);
  /// Keeps `run` for the last time.
  void let_go(const Run& run);

  /// Gives a run that is not the player's the next file of --record. Throws WriteError.
  void record(const Replay& replay);

  /// Waits for every file, and gives what went wrong.
  profile::Troubles store_everything(const Run& run);
  /// A full disk fails every save, and saying so at each dusk would help nobody. So this leaves
  /// out what it has given since saving last worked.
  profile::Troubles take_news();

 private:
  /// The day, the floor and the phase.
  using Stage = std::tuple<std::int32_t, std::int32_t, Phase>;

  static Stage stage_of(const Run& run);
  profile::Troubles take_troubles();
  void write_record(const Replay& replay) const;
  void record_or_note(const Run& run);

  profile::Profile& profile_;
  std::optional<std::string> record_path_;
  int runs_recorded_ = 0;
  profile::Troubles troubles_;
  profile::Troubles told_;

  std::optional<profile::Score> score_;
  Stage kept_stage_;
  /// The state that the profile, and the file of --record, were last given.
  std::optional<StateHash> kept_;
  std::optional<StateHash> recorded_;
};

}  // namespace cataclysm::app
