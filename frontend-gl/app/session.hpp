#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/errands.hpp"
#include "app/keeper.hpp"
#include "app/modes.hpp"
#include "app/options.hpp"
#include "app/press_guard.hpp"
#include "app/run.hpp"
#include "app/screens.hpp"
#include "profile/profile.hpp"
#include "ui/context.hpp"

namespace cataclysm::app {

/// Which screen shows and which run is on, from the program's start to its end. It knows nothing
/// of windows, input devices, pictures or sound.
class Session {
 public:
  /// `profile` must outlive it. Throws WriteError if a watched run cannot be recorded.
  Session(Options options, profile::Profile& profile);

  ui::Screen screen() const { return screens_.top(); }
  /// Whether the world on screen is only the start screen's backdrop.
  bool at_title() const { return screens_.bottom() == ui::Screen::start; }
  const profile::Settings& settings() const { return profile_.settings(); }
  const ui::Lobby& lobby() const { return lobby_; }
  /// Empty at the title and in a replay.
  std::optional<profile::Mode> played_mode() const {
    return is_played() && score_ ? std::optional(score_->mode) : std::nullopt;
  }
  Run& run() const { return *run_; }
  /// Changes with each new run or jump in time, after which whatever shows it must start afresh.
  int take() const { return take_; }
  /// How fast the world's time runs, in percent.
  int pace() const;
  bool wants_to_quit() const { return wants_to_quit_; }
  /// All but what the window and the input devices know. It must not outlive the next change.
  ui::Context context() const;

  void handle(const ui::Request& request);
  /// Remembers the size for the next start, unless an option has set it for this one.
  void window_resized(glm::ivec2 size);
  void advance(Elapsed elapsed, const AimSource& aim);
  /// Shows the replay that `file` holds, or tells why it cannot.
  void open_replay(const input::FileOpened& file);
  /// Saves the run and the settings as they stand, for a program that may be ended without notice.
  void store();
  /// Those that have come up since the last call.
  std::vector<Errand> take_errands() { return std::exchange(errands_, {}); }

  /// Stores all that is left to store. Throws WriteError if some of it fails.
  void finish();

 private:
  void carry_out(ui::AppRequest request);
  void command(const Command& command);
  void open(ui::Screen page);
  void open_pack();
  void change(const ui::Lobby& lobby);
  void pause();
  void go_back();
  void quit();

  void show_title();
  void ask_for_hero();
  void ask_for_new_run();
  void begin_run();
  void resume(profile::Mode mode);
  void take_over();
  void download_replay();
  void view_cards(ui::ViewCards wish);
  void seek(const ui::Seek& goal);
  void watch_bot(const cli::Scenario& scenario);
  void watch(const profile::Score& score);
  void watch(Replay replay, std::string title, std::optional<profile::Score> score);
  void play(std::unique_ptr<Pilot> pilot, profile::Score score);
  void stage(std::unique_ptr<Pilot> pilot, std::optional<profile::Score> score,
             const Tracer::Output& trace);

  /// Shows the offer, the shop or the level that the run has come to, or else the field.
  void follow_run();

  bool is_played() const { return !at_title() && run_->viewer() == nullptr; }
  void adopt_rules(const SharedRules& rules);
  void remember(profile::Mode mode);
  Tracer::Output tracer() const;
  void tell_troubles();

  Options options_;
  profile::Profile& profile_;
  Keeper keeper_;
  Modes modes_;
  std::vector<Game> heroes_;
  Screens screens_;
  ui::Lobby lobby_;
  /// The one that the options ask for or the player chose, to which the start screen returns.
  profile::Mode usual_mode_{};

  std::unique_ptr<Run> run_;
  std::optional<profile::Score> score_;
  std::vector<Errand> errands_;
  PressGuard guard_;
  int take_ = 0;
  /// As the run began, to its own kind and to the inside of the tower.
  bool is_novice_ = false;
  bool is_new_to_climbing_ = false;
  bool warned_on_quitting_ = false;
  bool wants_to_quit_ = false;
};

}  // namespace cataclysm::app
