#include "app/run.hpp"

#include <algorithm>
#include <utility>

#include "ui/field/plan.hpp"
#include "ui/pages/campaign_pages.hpp"

namespace cataclysm::app {
namespace {

constexpr Elapsed tick_due = tick_length * 100;
/// Time to see the end happen, and for a last desperate click not to press "New Run".
constexpr Elapsed defeat_delay = std::chrono::milliseconds(1800);
/// A double click, or clicks that were meant as casts, must not spend the phase that follows.
constexpr int work_panel_delay_ticks = 40;
constexpr int ticks_per_count = 60;
constexpr int first_count = 3;

bool is_fresh_climb(const Game& game) {
  return game.rules().is_ascent() && game.state().tick == 0;
}

}  // namespace

Run::Run(std::unique_ptr<Pilot> pilot, const Tracer::Output& trace)
    : pilot_(std::move(pilot)), previous_(game()), prompter_(game()) {
  audience_.add(prompter_);
  if (trace) {
    audience_.add(tracer_.emplace(game(), trace));
  }
  if (viewer() == nullptr && game().awaits() == Awaits::time && !is_fresh_climb(game())) {
    countdown_ticks_ = first_count * ticks_per_count;
  }
}

void Run::toggle_work_panel() {
  if (game().awaits() == Awaits::decision) {
    work_panel_open_ = !work_panel_open_;
  }
}

std::optional<CardId> Run::held() const {
  const State& state = game().state();
  const bool is_held = held_ && ui::is_turn(state) && state.campaign.of(*held_).pile == Pile::hand;
  return is_held ? held_ : std::nullopt;
}

int Run::countdown() const {
  return (countdown_ticks_ + ticks_per_count - 1) / ticks_per_count;
}

bool Run::has_ended() const {
  return since_end_ >= defeat_delay;
}

void Run::command(const Command& command) {
  if (!catch_up()) {
    return;
  }
  const bool ends_phase = std::holds_alternative<EndDay>(command);
  const bool from_work_panel = ends_phase || std::holds_alternative<DoWork>(command) ||
                               std::holds_alternative<Climb>(command);
  const bool calls_wave = std::holds_alternative<Proceed>(command) && ui::is_turn(game().state());
  const bool too_soon = (from_work_panel || calls_wave) && work_panel_wait_ > 0;
  if (ends_phase || too_soon) {
    work_panel_wait_ = work_panel_delay_ticks;
  }
  if (!too_soon) {
    pilot_->command(command, audience_);
  }
}

void Run::advance(Elapsed elapsed, int percent, const AimSource& aim) {
  const bool over = game().awaits() == Awaits::nothing && pilot_->finished() && !is_showing_blows();
  since_end_ = over && percent > 0 ? since_end_ + elapsed : Elapsed();
  for (owed_ += elapsed * percent; owed_ >= tick_due; owed_ -= tick_due) {
    tick(aim);
    // A choice stops time at its own tick, and not at the end of the frame.
    if (viewer() == nullptr && !is_showing_blows() &&
        ui::screen_for(game()) != ui::Screen::playing) {
      owed_ = {};
      return;
    }
  }
}

void Run::tick(const AimSource& aim) {
  previous_ = game();
  Controls controls = controls_.take(aim(game()), game().state().phase);
  controls.heading = take_heading();
  if (countdown_ticks_ > 0) {
    --countdown_ticks_;
    return;
  }
  if (is_showing_blows()) {
    prompter_.tick();
    // A fall ends with the work panel where the fight's buttons were.
    work_panel_wait_ = work_panel_delay_ticks;
    return;
  }
  pilot_->tick(controls, audience_);
  work_panel_wait_ = std::max(work_panel_wait_ - 1, 0);
  if (game().awaits() == Awaits::time) {
    // However it was left, the panel greets the next day open.
    work_panel_open_ = true;
    held_.reset();
    work_panel_wait_ = work_panel_delay_ticks;
  }
}

Heading Run::take_heading() {
  if (game().state().phase != Phase::floor || is_showing_blows() || countdown_ticks_ > 0) {
    controls_.stepper().forget_taps();
    return Heading::none;
  }
  return controls_.stepper().take(game().ascent().value());
}

void Run::seek(const ui::Seek& goal) {
  viewer()->seek(goal);
  previous_ = game();
  since_end_ = {};
  prompter_ = view::Prompter(game());
}

view::GameView Run::view() const {
  // Once nothing moves, a blend that still swung would make bolts shiver in the air.
  const float blend = pilot_->finished() ? 1 : std::chrono::duration<float>(owed_) / tick_due;
  return {game(), previous_, blend, prompter_.events(), prompter_.bout()};
}

}  // namespace cataclysm::app
