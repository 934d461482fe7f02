#include "app/pilot.hpp"

#include <cstdint>
#include <utility>

#include "cataclysm/bot.hpp"
#include "cataclysm/playback.hpp"

namespace cataclysm::app {
namespace {

class PlayerPilot : public Pilot {
 public:
  explicit PlayerPilot(Game game) : game_(std::move(game)) {}

  const Game& game() const override { return game_; }
  std::string spectating() const override { return ""; }

  void command(const Command& command, Listener& listener) override {
    game_.apply(command, &listener);
  }
  void tick(const Controls& controls, Listener& listener) override {
    game_.tick(controls, &listener);
  }

 private:
  Game game_;
};

class BotPilot : public Pilot {
 public:
  BotPilot(Game game, const SharedPolicy& policy, std::string name)
      : game_(std::move(game)), bot_(policy, game_.state().seed), name_(std::move(name)) {}

  const Game& game() const override { return game_; }
  std::string spectating() const override { return "Watching " + name_; }

  // A policy may give commands for ever, which must not freeze the window.
  void tick(const Controls& /*controls*/, Listener& listener) override {
    constexpr int most_steps = 100;
    const std::int64_t before = game_.state().tick;
    for (int step = 0; step < most_steps && game_.state().tick == before && !finished(); ++step) {
      bot_.step(game_, &listener);
    }
  }

 private:
  Game game_;
  Bot bot_;
  std::string name_;
};

class ReplayPilot : public Pilot {
 public:
  explicit ReplayPilot(Replay replay) : playback_(std::move(replay)) {}

  const Game& game() const override { return playback_.game(); }
  bool finished() const override { return playback_.finished(); }

  std::string spectating() const override {
    const std::string label = finished() ? "End of the replay" : "Replay";
    return playback_.partings().empty() ? label : label + " (resynchronised)";
  }

  void tick(const Controls& /*controls*/, Listener& listener) override {
    const std::int64_t before = playback_.tick();
    while (playback_.tick() == before && !finished()) {
      playback_.step(&listener);
    }
  }

 private:
  Playback playback_;
};

}  // namespace

std::unique_ptr<Pilot> player_pilot(Game game) {
  return std::make_unique<PlayerPilot>(std::move(game));
}

std::unique_ptr<Pilot> bot_pilot(Game game, const SharedPolicy& policy, std::string name) {
  return std::make_unique<BotPilot>(std::move(game), policy, std::move(name));
}

std::unique_ptr<Pilot> replay_pilot(Replay replay) {
  return std::make_unique<ReplayPilot>(std::move(replay));
}

}  // namespace cataclysm::app
