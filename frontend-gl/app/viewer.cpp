#include "app/viewer.hpp"

#include <algorithm>
#include <utility>

#include "cataclysm/bot.hpp"

namespace cataclysm::app {
namespace {

/// Keeps the wait and the memory small for a policy that never falls.
constexpr std::int32_t most_days_watched = 200;
/// A bot spends its day in an instant, so the viewer lingers this many ticks over each decision.
constexpr int ticks_per_decision = 60;
/// Campaign's decisions come with cards to read. Each is pointed out before it is made.
constexpr int ticks_per_choice = 170;
constexpr int ticks_before_pointing = 60;
/// A round of a fight takes time of its own to show.
constexpr int ticks_per_tactic = 45;
constexpr int ticks_before_pointing_at_tactic = 10;

int ticks_to_linger(const Command& command, const Game& game) {
  if (game.awaits() != Awaits::decision) {
    return 0;
  }
  if (game.state().phase == Phase::fight) {
    return ticks_per_tactic;
  }
  const bool is_brief =
      std::holds_alternative<DoWork>(command) || std::holds_alternative<EndDay>(command) ||
      std::holds_alternative<ChooseSpell>(command) || std::holds_alternative<CycleSpell>(command) ||
      std::holds_alternative<Climb>(command);
  return is_brief ? ticks_per_decision : ticks_per_choice;
}

ui::Chapter chapter_of(const State& state) {
  const bool is_inside = is_inside_tower(state.phase);
  return {.tick = state.tick,
          .day = state.day,
          .phase = is_inside ? Phase::floor : state.phase,
          .wave = state.campaign.wave.index,
          .floor = is_inside ? state.ascent.floor.number : 0,
          .climbed_on = state.campaign.climbed_on};
}

bool is_in(const ui::Chapter& chapter, const State& state) {
  ui::Chapter present = chapter_of(state);
  present.tick = chapter.tick;
  return present == chapter;
}

std::vector<ui::Chapter> chapters_of(const Replay& replay) {
  std::vector<ui::Chapter> chapters{chapter_of(replay.first_game().state())};
  const auto pass = [&chapters](const State& state) {
    if (!is_in(chapters.back(), state) && state.phase != Phase::over) {
      chapters.push_back(chapter_of(state));
    }
  };
  if (replay.rules->is_ascent()) {
    // A ladder changes no phase, so no snapshot marks it.
    for (Playback playback(replay); !playback.finished(); playback.step()) {
      pass(playback.game().state());
    }
  } else {
    for (const Replay::Snapshot& snapshot : replay.snapshots) {
      pass(snapshot.state);
    }
  }
  return chapters;
}

}  // namespace

Replay record_bot(const cli::Scenario& scenario, Seed seed) {
  Game game = scenario.game(seed);
  Bot bot = scenario.bot(seed);
  Recorder recorder(game);
  play(game, bot, {.days = most_days_watched}, &recorder);
  return recorder.replay(game);
}

Viewer::Viewer(Replay replay, std::string title)
    : playback_(std::move(replay)),
      title_(std::move(title)),
      chapters_(chapters_of(playback_.replay())) {}

void Viewer::tick(const Controls& /*controls*/, Listener& listener) {
  ticks_since_decision_ = std::min(ticks_since_decision_ + 1, ticks_per_choice);
  const std::int64_t before = playback_.tick();
  while (playback_.tick() == before && !finished()) {
    const State& state = game().state();
    const std::optional<Command> next = playback_.upcoming_command();
    const int linger = next ? ticks_to_linger(*next, game()) : 0;
    if (ticks_since_decision_ < linger) {
      return;
    }
    const std::pair earlier(state.phase, state.actions);
    playback_.step(&listener);
    if (linger == ticks_per_choice || linger == ticks_per_tactic ||
        earlier != std::pair(state.phase, state.actions)) {
      ticks_since_decision_ = 0;
    }
    // The round is shown first, as the next tick could begin another fight or reach the ladder.
    if (linger == ticks_per_tactic) {
      return;
    }
  }
}

ui::Viewing Viewer::viewing() const {
  const auto current =
      std::find_if(chapters_.begin(), chapters_.end() - 1,
                   [this](const ui::Chapter& each) { return is_in(each, game().state()); });
  const std::string title = finished() ? "End of the replay" : title_;
  const int pointing_from = game().state().phase == Phase::fight ? ticks_before_pointing_at_tactic
                                                                 : ticks_before_pointing;
  return {.title = playback_.partings().empty() ? title : title + " (resynchronised)",
          .chapters = chapters_,
          .chapter = static_cast<std::size_t>(current - chapters_.begin()),
          .tick = playback_.tick(),
          .last_tick = playback_.replay().last_state().tick,
          .pace = pace_,
          .next_command =
              ticks_since_decision_ < pointing_from ? std::nullopt : playback_.upcoming_command()};
}

void Viewer::seek(const ui::Seek& goal) {
  // A seek stops short of the commands at its tick, so only one beyond the end plays the last.
  const bool to_end = !goal.chapter && goal.tick >= playback_.replay().last_state().tick;
  playback_.seek(to_end ? goal.tick + 1 : goal.tick);
  while (goal.chapter && !is_in(chapters_.at(*goal.chapter), game().state()) &&
         playback_.command_is_next() && !finished()) {
    playback_.step();
  }
  ticks_since_decision_ = 0;
}

}  // namespace cataclysm::app
