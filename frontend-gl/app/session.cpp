#include "app/session.hpp"

#include <algorithm>
#include <utility>

#include "cataclysm/overloaded.hpp"
#include "cataclysm/seed.hpp"

#include "setup.hpp"
#include "ui/pages/campaign_pages.hpp"

namespace cataclysm::app {
namespace {

using cli::hero_of;
using profile::Mode;
using ui::AppRequest;
using ui::Screen;

ui::Progress progress_of(const Game& game) {
  const bool climbs = game.rules().is_ascent();
  return {climbs ? game.state().ascent.floor.number : game.state().day, climbs};
}

bool offers_climb(const Rules& rules) {
  return rules.campaign && rules.campaign->climb;
}

}  // namespace

Session::Session(Options options, profile::Profile& profile)
    : options_(std::move(options)), profile_(profile), keeper_(profile, options_.record) {
  adopt_rules(options_.rules);
  if (!options_.rules_given) {
    lobby_.mode = settings().mode;
  }
  if (const auto runs = latest_of(profile.scores(), Mode::campaign);
      !runs.empty() && !options_.rules_given) {
    lobby_.hero = runs.front().hero;
  }
  usual_mode_ = lobby_.listed_mode = lobby_.mode;
  if (options_.replay) {
    watch(std::move(*options_.replay), "Replay", std::nullopt);
  } else if (options_.watch) {
    watch_bot(*options_.watch);
  } else {
    lobby_.seed = options_.seed;
    show_title();
  }
  tell_troubles();
}

int Session::pace() const {
  constexpr int real_time = 100;
  if (screens_.bottom() != Screen::playing) {
    return real_time;
  }
  const Viewer* const viewer = run_->viewer();
  if (screen() != Screen::playing || (viewer != nullptr && !viewer->pace().playing)) {
    return 0;
  }
  return viewer == nullptr ? settings().game_speed : viewer->pace().percent;
}

ui::Context Session::context() const {
  EnumArray<Mode, std::optional<ui::Progress>> saves;
  for (const Mode mode : all_of<Mode>()) {
    const std::optional<Game>& saved = profile_.saved(mode);
    saves[mode] = saved ? std::optional(progress_of(*saved)) : std::nullopt;
  }
  const Viewer* const viewer = run_->viewer();
  const view::GameView view = run_->view();
  const bool is_novice = view.is_inside() ? is_new_to_climbing_ : is_novice_;
  const bool wants_hints = settings().hints == profile::Hints::always ||
                           (settings().hints == profile::Hints::first_run && is_novice);
  return {.screen = screen(),
          .depth = screens_.depth(),
          .settings = settings(),
          .lobby = lobby_,
          .scores = profile_.scores(),
          .saves = saves,
          .daily_seed = profile::daily_seed(std::chrono::system_clock::now()),
          .heroes = heroes_,
          .trouble = screens_.trouble(),
          .score = score_,
          .viewing = viewer == nullptr ? std::nullopt : std::optional(viewer->viewing()),
          .work_panel_open = run_->work_panel_open(),
          .offers_climb = offers_climb(view.game.rules()),
          .held = run_->held(),
          .bout = view.bout == nullptr ? std::nullopt : std::optional(*view.bout),
          .hints = wants_hints && is_played() && run_->countdown() == 0,
          .countdown = run_->countdown(),
          .seconds_on_offer = guard_.seconds_shown()};
}

void Session::handle(const ui::Request& request) {
  const Screen before = screen();
  const Overloaded handler{
      [this](AppRequest simple) { carry_out(simple); },
      [this](const Command& order) { command(order); },
      [this](Screen page) { open(page); },
      [this](const profile::Settings& settings) { profile_.change(settings); },
      [this](const ui::Lobby& lobby) { change(lobby); },
      [this](ui::Resume wish) { resume(wish.mode); },
      [this](const ui::Watch& wish) { watch(wish.score); },
      [this](ui::ViewCards wish) { view_cards(wish); },
      [this](ui::Hold hold) { run_->hold(hold.card); },
      [this](const ui::Seek& goal) { seek(goal); },
      [this](ui::Pace pace) { run_->viewer()->set_pace(pace); },
  };
  std::visit(handler, request);
  keeper_.keep_at_new_stage(*run_);
  if (screen() != before) {
    // A key that is released behind a menu, or in another window, must not stick.
    run_->controls().release_all();
    profile_.store_settings();
    if (screen() == Screen::paused) {
      keeper_.keep(*run_);
    }
  }
}

void Session::window_resized(glm::ivec2 size) {
  if (size.x > 0 && size.y > 0 && !options_.size && !options_.safe_mode) {
    profile::Settings changed = settings();
    changed.window_width = profile::ranges::window_width.clamp(size.x);
    changed.window_height = profile::ranges::window_height.clamp(size.y);
    profile_.change(changed);
  }
}

void Session::advance(Elapsed elapsed, const AimSource& aim) {
  guard_.pass(elapsed);
  if (screen() == Screen::playing) {
    warned_on_quitting_ = false;
    run_->advance(elapsed, pace(), aim);
    keeper_.keep_at_new_stage(*run_);
    if (run_->has_ended()) {
      screens_.show(run_->game().campaign() ? Screen::ending : Screen::defeat);
    } else {
      follow_run();
    }
  }
  tell_troubles();
}

void Session::store() {
  keeper_.keep(*run_);
  profile_.store_settings();
}

void Session::finish() {
  if (const profile::Troubles troubles = keeper_.store_everything(*run_); !troubles.empty()) {
    throw WriteError(troubles.front().cause);
  }
}

void Session::carry_out(AppRequest request) {
  switch (request) {
    case AppRequest::same_seed:
      lobby_.seed = score_ ? score_->seed_text() : to_string(run_->game().state().seed);
      [[fallthrough]];
    case AppRequest::set_out:
      ask_for_new_run();
      break;
    case AppRequest::new_run:
      ask_for_hero();
      break;
    case AppRequest::abandon_saved_run:
      begin_run();
      break;
    case AppRequest::pause:
      pause();
      break;
    case AppRequest::back:
      go_back();
      break;
    case AppRequest::main_menu:
      show_title();
      break;
    case AppRequest::quit:
      quit();
      break;
    case AppRequest::drink:
      run_->controls().tap(input::Action::drink);
      break;
    case AppRequest::toggle_work_panel:
      run_->toggle_work_panel();
      break;
    case AppRequest::watch_again:
      watch(run_->recording(), "Replay", score_);
      break;
    case AppRequest::take_over:
      take_over();
      break;
    case AppRequest::download_replay:
      download_replay();
      break;
    case AppRequest::open_replay:
      errands_.emplace_back(PickFile{});
      break;
  }
}

void Session::command(const Command& command) {
  if (screen() == Screen::playing) {
    run_->command(command);
    if (std::holds_alternative<Proceed>(command)) {
      lobby_.page = 0;
    }
  } else if (guard_.admit()) {
    run_->command(command);
    guard_.present(PressGuard::after_press);
    if (std::holds_alternative<RemoveCard>(command)) {
      lobby_.card.reset();
    }
    if (screen() == Screen::pack && run_->is_showing_blows()) {
      screens_.close();
    }
  }
  if (screen() == screens_.bottom() && !is_result(screen())) {
    follow_run();
  }
}

void Session::follow_run() {
  const bool may_choose = is_played() && !run_->is_showing_blows();
  const Screen wanted = may_choose ? ui::screen_for(run_->game()) : Screen::playing;
  if (at_title() || wanted == screens_.bottom()) {
    return;
  }
  guard_.present(screens_.bottom() == Screen::playing ? PressGuard::after_fight
                                                      : PressGuard::after_press);
  lobby_.counter = ui::Counter::wares;
  lobby_.card.reset();
  lobby_.page = 0;
  run_->controls().release_all();
  screens_.show(wanted);
}

void Session::open(Screen page) {
  if (page == Screen::pack) {
    open_pack();
    return;
  }
  lobby_.page = 0;
  if (page == Screen::heroes) {
    lobby_.mode = modes_.rules(lobby_.mode)->campaign ? lobby_.mode : Mode::campaign;
    heroes_ = modes_.heroes(lobby_.mode);
    lobby_.hero = hero_of(*modes_.rules(lobby_.mode, lobby_.hero));
  }
  screens_.open(page);
}

void Session::open_pack() {
  const Phase phase = run_->game().state().phase;
  if ((phase == Phase::floor || phase == Phase::fight) && run_->catch_up()) {
    guard_.present(PressGuard::after_opening);
    screens_.open(Screen::pack);
  }
}

void Session::change(const ui::Lobby& lobby) {
  const bool other_mode = lobby.mode != lobby_.mode;
  lobby_ = lobby;
  if (other_mode) {
    lobby_.listed_mode = lobby.mode;
    remember(lobby.mode);
  }
}

// Practice is not remembered, as its rules are not.
void Session::remember(Mode mode) {
  if (mode != Mode::practice) {
    profile::Settings changed = settings();
    changed.mode = usual_mode_ = mode;
    profile_.change(changed);
  }
}

// The last moments of a lost run lead to its score by themselves.
void Session::pause() {
  if (screen() == Screen::playing && !(is_played() && run_->finished())) {
    screens_.open(Screen::paused);
  }
}

void Session::go_back() {
  if (is_choice(screen())) {
    screens_.open(Screen::paused);
    return;
  }
  if (is_result(screen()) && run_->viewer() != nullptr) {
    run_->viewer()->set_pace({.playing = false});
    seek({run_->game().state().tick});
    screens_.show(Screen::playing);
    return;
  }
  // Only the start screen shows the seed, so from anywhere else it would come as a surprise.
  if (!at_title() || !lobby_.seed_fault().empty()) {
    lobby_.seed.clear();
  }
  lobby_.rebinding.reset();
  lobby_.remark.clear();
  lobby_.page = 0;
  screens_.close();
}

// If something cannot be saved, the player gets one chance to mend that and try again.
void Session::quit() {
  const profile::Troubles troubles = keeper_.store_everything(*run_);
  wants_to_quit_ = troubles.empty() || std::exchange(warned_on_quitting_, true);
  if (!wants_to_quit_) {
    profile::Trouble warning = troubles.front();
    warning.remedy = "Quit again to try once more, and then leave in any case.";
    screens_.tell(warning);
  }
}

void Session::view_cards(ui::ViewCards wish) {
  lobby_.pile = wish.pile;
  open(Screen::cards);
}

void Session::seek(const ui::Seek& goal) {
  run_->seek(goal);
  ++take_;
}

void Session::tell_troubles() {
  for (const profile::Trouble& trouble : keeper_.take_news()) {
    screens_.tell(trouble);
  }
}

}  // namespace cataclysm::app
