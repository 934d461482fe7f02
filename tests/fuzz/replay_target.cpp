#include "cataclysm/playback.hpp"

#include "fuzz/play.hpp"
#include "fuzz/scenes.hpp"
#include "fuzz/target.hpp"
#include "soak/inspector.hpp"
#include "support/monkey.hpp"

namespace cataclysm::fuzz {
namespace {

constexpr std::int64_t ticks_recorded = 250;
constexpr int most_steps_played = 1000;

Replay recording_from(Game game) {
  Recorder recorder(game);
  support::Monkey monkey(game.state().seed);
  const std::int64_t last_tick = game.state().tick + ticks_recorded;
  while (game.state().tick < last_tick && game.awaits() != Awaits::nothing) {
    monkey.step(game, &recorder);
  }
  return recorder.replay(game);
}

void play_on(Playback& playback) {
  soak::Inspector inspector(playback.game(), check_interval);
  for (int step = 0; step < most_steps_played && !playback.finished(); ++step) {
    playback.step(&inspector);
  }
}

void try_replay(std::string_view text) {
  const std::optional<Replay> replay = accepted([text] { return parse_replay(text); });
  if (!replay) {
    return;
  }
  const std::string written = to_json(*replay);
  soak::require(to_json(parse_replay(written)) == written, "a replay reads back as it was written");

  Playback playback(*replay);
  const std::int64_t middle = (playback.tick() + replay->last_state().tick) / 2;
  play_on(playback);
  playback.seek(middle);
  soak::require(playback.tick() == middle, "a seek arrives where the recording goes");
  // A player who takes over here keeps this part, so it must be a sound replay too.
  soak::require(parse_replay(to_json(playback.played())).last_state().tick == middle,
                "the part that was played ends where the playback stands");
  play_on(playback);
}

}  // namespace

Target replay_target() {
  Target target{.try_file = try_replay};
  for (const auto& [name, game] : scenes()) {
    target.originals.push_back(original_of(name, to_json(recording_from(game))));
  }
  return target;
}

}  // namespace cataclysm::fuzz
