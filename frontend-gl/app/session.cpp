#include "app/session.hpp"

#include <filesystem>
#include <random>
#include <utility>

#include <fmt/core.h>

#include "cataclysm/errors.hpp"
#include "cataclysm/files.hpp"

#include "program.hpp"

namespace cataclysm::app {
namespace {

using input::Action;

/// Time to see the end happen, and for a last desperate click not to press "New Run".
constexpr Elapsed defeat_delay = std::chrono::milliseconds(1800);
/// A double click, or clicks that were meant as casts, must not spend the phase that follows.
constexpr Elapsed work_panel_delay = std::chrono::milliseconds(400);

Seed fresh_seed() {
  return static_cast<Seed>(std::random_device()());
}

std::unique_ptr<Pilot> first_pilot(Options& options) {
  if (options.replay) {
    return replay_pilot(std::move(*options.replay));
  }
  Game game(options.rules, options.seed ? *options.seed : fresh_seed());
  return options.watch ? bot_pilot(std::move(game), options.watch, options.watch_name)
                       : player_pilot(std::move(game));
}

std::optional<ui::Request> request_for(Action action) {
  switch (action) {
    case Action::pause:
      return ui::AppRequest::pause;
    case Action::ember_bolt:
      return ChooseSpell{Spell::ember_bolt};
    case Action::moon_ward:
      return ChooseSpell{Spell::moon_ward};
    case Action::void_lance:
      return ChooseSpell{Spell::void_lance};
    case Action::cycle_spell:
      return CycleSpell{};
    default:
      return std::nullopt;
  }
}

void print_at_once(std::string_view line) {
  cli::print(fmt::format("{}\n", line));
  cli::flush_output();
}

std::filesystem::path numbered(std::filesystem::path path, int number) {
  if (number > 1) {
    path.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
  }
  return path;
}

}  // namespace

Session::Session(Options options) : options_(std::move(options)) {
  start_run(first_pilot(options_));
  if (!run_->pilot().spectating().empty()) {
    show(ui::Screen::playing);
  }
}

void Session::handle(const ui::Request& request) {
  if (const auto* command = std::get_if<Command>(&request)) {
    give(*command);
  } else {
    handle(std::get<ui::AppRequest>(request));
  }
}

void Session::give(const Command& command) {
  const bool ends_phase = std::holds_alternative<EndDay>(command);
  const bool from_work_panel = ends_phase || std::holds_alternative<DoWork>(command);
  const bool too_soon = from_work_panel && work_panel_wait_ > Elapsed();
  if (ends_phase || too_soon) {
    work_panel_wait_ = work_panel_delay;
  }
  if (!too_soon) {
    run_->command(command);
  }
}

void Session::handle(ui::AppRequest request) {
  switch (request) {
    case ui::AppRequest::begin:
    case ui::AppRequest::resume:
      show(ui::Screen::playing);
      break;
    case ui::AppRequest::pause:
      if (screen_ == ui::Screen::playing && run_->game().awaits() != Awaits::nothing) {
        show(ui::Screen::paused);
      }
      break;
    case ui::AppRequest::new_run:
      save_recording_or_warn();
      start_run(player_pilot(Game(run_->game().shared_rules(), fresh_seed())));
      show(ui::Screen::playing);
      break;
    case ui::AppRequest::quit:
      wants_to_quit_ = true;
      break;
    case ui::AppRequest::drink:
      controls_.tap(Action::drink);
      break;
  }
}

void Session::press(input::Key key, Action action) {
  if (screen_ == ui::Screen::paused && action == Action::pause) {
    handle(ui::AppRequest::resume);
    return;
  }
  if (screen_ != ui::Screen::playing) {
    return;
  }
  if (const std::optional<ui::Request> request = request_for(action)) {
    handle(*request);
  } else if (action != Action::work_panel) {
    controls_.press(key, action);
  } else if (run_->game().awaits() == Awaits::decision) {
    work_panel_open_ = !work_panel_open_;
  }
}

void Session::advance(Elapsed elapsed, Point aim) {
  if (screen_ != ui::Screen::playing) {
    return;
  }
  run_->advance(elapsed, controls_, aim);
  work_panel_wait_ -= elapsed;
  if (run_->game().awaits() == Awaits::time) {
    // However it was left, the panel greets the next day open.
    work_panel_open_ = true;
    work_panel_wait_ = work_panel_delay;
  }
  if (run_->game().awaits() == Awaits::nothing && run_->pilot().finished()) {
    since_defeat_ += elapsed;
  }
  if (since_defeat_ >= defeat_delay) {
    save_recording_or_warn();
    show(ui::Screen::defeat);
  }
}

void Session::save_recording() const {
  if (options_.record && screen_ != ui::Screen::start) {
    write_file(numbered(*options_.record, run_number_), to_json(run_->recording()));
  }
}

// A full disk is no reason to end someone's game.
void Session::save_recording_or_warn() const {
  try {
    save_recording();
  } catch (const WriteError& error) {
    cli::tell("warning", error.what());
  }
}

void Session::start_run(std::unique_ptr<Pilot> pilot) {
  run_ = std::make_unique<Run>(std::move(pilot),
                               options_.trace ? Tracer::Output(print_at_once) : nullptr);
  ++run_number_;
  since_defeat_ = {};
  work_panel_wait_ = {};
  work_panel_open_ = true;
}

// A key that is released behind a menu, or in another window, must not stick.
void Session::show(ui::Screen screen) {
  screen_ = screen;
  controls_.release_all();
}

}  // namespace cataclysm::app
