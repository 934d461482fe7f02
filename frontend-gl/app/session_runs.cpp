// How a session begins, resumes, watches and takes over runs.

#include <random>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/rules_file.hpp"
#include "cataclysm/seed.hpp"

#include "app/session.hpp"
#include "program.hpp"
#include "setup.hpp"

namespace cataclysm::app {
namespace {

using cli::hero_of;
using profile::Mode;
using ui::Screen;

profile::WallTime now() {
  return std::chrono::system_clock::now();
}

Seed seed_from(const std::string& typed) {
  return typed.empty() ? static_cast<Seed>(std::random_device()()) : parse_seed(typed);
}

/// A moonlit night, to stand behind the start screen.
Game backdrop(const Rules& classic) {
  Game game(with_overrides(classic, {"night.raid_chance=0", "wizard.start_x=3.1"}), Seed{});
  game.apply(EndDay{});
  return game;
}

void print_at_once(std::string_view line) {
  cli::print(fmt::format("{}\n", line));
  cli::flush_output();
}

}  // namespace

void Session::open_replay(const input::FileOpened& file) {
  try {
    watch(parse_replay(file.content, file.name), "Replay", std::nullopt);
  } catch (const InputError& error) {
    screens_.tell({"The replay could not be opened", error.what(),
                   "Choose a file that Download Replay or the simulator has made."});
  }
}

void Session::watch_bot(const cli::Scenario& scenario) {
  Replay replay = record_bot(scenario, seed_from(options_.seed));
  keeper_.record(replay);
  watch(std::move(replay), "Watching " + options_.watch_name, std::nullopt);
}

void Session::show_title() {
  lobby_.mode = usual_mode_;
  lobby_.page = 0;
  modes_.practise(options_.rules);
  stage(std::make_unique<Player>(backdrop(*modes_.rules(Mode::classic))), std::nullopt, nullptr);
  screens_.show(Screen::start);
}

void Session::ask_for_hero() {
  if (modes_.rules(lobby_.mode)->campaign) {
    open(Screen::heroes);
  } else {
    ask_for_new_run();
  }
}

void Session::ask_for_new_run() {
  keeper_.keep(*run_);
  profile_.reload_runs();
  if (profile_.saved(lobby_.mode)) {
    screens_.open(Screen::abandon);
  } else {
    begin_run();
  }
}

void Session::begin_run() {
  const std::string typed = std::exchange(lobby_.seed, "");
  const Seed seed = seed_from(typed);
  play(std::make_unique<Player>(Game(modes_.rules(lobby_.mode, lobby_.hero), seed)),
       profile_.begin(lobby_.mode, seed, typed == to_string(seed) ? "" : typed, now()));
}

void Session::resume(Mode mode) {
  profile_.reload_runs();
  if (profile_.saved(mode)) {
    remember(mode);
    profile::KeptRun kept = profile_.resume(mode, now());
    play(std::make_unique<Player>(std::move(kept.recording)), std::move(kept.score));
  }
}

// No question is asked about a saved practice run: its own replay can be taken over at its end.
void Session::take_over() {
  if (run_->viewer() != nullptr && run_->game().awaits() != Awaits::nothing) {
    play(std::make_unique<Player>(run_->viewer()->played()),
         profile_.begin(Mode::practice, run_->game().state().seed, score_ ? score_->seed_word : "",
                        now()));
  }
}

void Session::download_replay() {
  const Game& game = run_->game();
  errands_.emplace_back(Download{fmt::format("cataclysm-{}-{}.json", key_of(kind_of(game.rules())),
                                             to_string(game.state().seed)),
                                 to_json(run_->recording())});
}

void Session::watch(const profile::Score& score) {
  if (std::optional<Replay> replay = profile_.recording_of(score)) {
    watch(std::move(*replay), "Replay", score);
  }
}

void Session::watch(Replay replay, std::string title, std::optional<profile::Score> score) {
  adopt_rules(replay.rules);
  stage(std::make_unique<Viewer>(std::move(replay), std::move(title)), std::move(score), tracer());
}

void Session::play(std::unique_ptr<Pilot> pilot, profile::Score score) {
  is_novice_ = is_new_to(kind_of(pilot->game().rules()), profile_.scores());
  is_new_to_climbing_ = is_new_to(Mode::ascent, profile_.scores());
  lobby_.mode = lobby_.listed_mode = score.mode;
  lobby_.hero = hero_of(pilot->game().rules());
  if (score.mode == Mode::practice) {
    modes_.practise(pilot->game().shared_rules());
  }
  stage(std::move(pilot), score, tracer());
  keeper_.follow(*run_, std::move(score));
  follow_run();
}

void Session::stage(std::unique_ptr<Pilot> pilot, std::optional<profile::Score> score,
                    const Tracer::Output& trace) {
  if (run_) {
    keeper_.let_go(*run_);
  }
  run_ = std::make_unique<Run>(std::move(pilot), trace);
  score_ = std::move(score);
  ++take_;
  screens_.show(Screen::playing);
}

/// They become those of the next run.
void Session::adopt_rules(const SharedRules& rules) {
  lobby_.mode = modes_.mode_of(*rules);
  lobby_.hero = hero_of(*rules);
  if (lobby_.mode == Mode::practice) {
    modes_.practise(rules);
  }
}

Tracer::Output Session::tracer() const {
  return options_.trace ? Tracer::Output(print_at_once) : nullptr;
}

}  // namespace cataclysm::app
