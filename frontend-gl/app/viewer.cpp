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

std::vector<ui::Chapter> chapters_of(const Replay& replay) {
  const State first = replay.first_game().state();
  std::vector<ui::Chapter> chapters{{first.tick, first.phase}};
  for (const Replay::Snapshot& snapshot : replay.snapshots) {
    const State& state = snapshot.state;
    if (state.phase != chapters.back().phase && state.phase != Phase::over) {
      // A seek stops short of the commands at its tick.
      const std::int64_t shown = state.tick + (snapshot.commands > 0 ? 1 : 0);
      chapters.push_back({std::min(shown, replay.last_state().tick), state.phase});
    }
  }
  return chapters;
}

}  // namespace

Replay record_policy(Game game, const SharedPolicy& policy) {
  Recorder recorder(game);
  Bot bot(policy, game.state().seed);
  play(game, bot, {.days = most_days_watched}, &recorder);
  return recorder.replay(game);
}

Viewer::Viewer(Replay replay, std::string title)
    : playback_(std::move(replay)),
      title_(std::move(title)),
      chapters_(chapters_of(playback_.replay())) {}

void Viewer::tick(const Controls& /*controls*/, Listener& listener) {
  ticks_since_decision_ = std::min(ticks_since_decision_ + 1, ticks_per_decision);
  const std::int64_t before = playback_.tick();
  while (playback_.tick() == before && !finished()) {
    const State& state = game().state();
    const bool deciding = game().awaits() == Awaits::decision && playback_.command_is_next();
    if (deciding && ticks_since_decision_ < ticks_per_decision) {
      return;
    }
    const std::pair earlier(state.phase, state.actions);
    playback_.step(&listener);
    if (earlier != std::pair(state.phase, state.actions)) {
      ticks_since_decision_ = 0;
    }
  }
}

ui::Viewing Viewer::viewing() const {
  const std::string title = finished() ? "End of the replay" : title_;
  return {.title = playback_.partings().empty() ? title : title + " (resynchronised)",
          .chapters = chapters_,
          .tick = playback_.tick(),
          .last_tick = playback_.replay().last_state().tick,
          .pace = pace_};
}

void Viewer::seek(std::int64_t tick) {
  // The last commands have the last tick, and only a seek beyond it plays them.
  const std::int64_t last = playback_.replay().last_state().tick;
  playback_.seek(tick >= last ? last + 1 : tick);
  ticks_since_decision_ = 0;
}

}  // namespace cataclysm::app
