// Plays one run of Classic: a day and a night by hand, and the rest by a bot. Then it replays it.

#include <cstdlib>
#include <exception>
#include <iostream>
#include <optional>
#include <string>
#include <variant>

#include "cataclysm/bot.hpp"
#include "cataclysm/game.hpp"
#include "cataclysm/listener.hpp"
#include "cataclysm/playback.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/replay.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/save.hpp"

namespace {

using namespace cataclysm;

class Tally : public Listener {
 public:
  void on_event(const Event& event) override {
    if (const auto* hit = std::get_if<RaiderHit>(&event)) {
      damage_ += hit->damage;
    }
  }

  Points damage() const { return damage_; }

 private:
  Points damage_;
};

void play_day(Game& game, Listener& listener) {
  std::optional<Refusal> refusal;
  while (!refusal) {
    refusal = game.apply(DoWork{Work::research}, &listener);
  }
  std::cout << "Research stops: " << explain(*refusal) << '\n';
  game.apply(EndDay{}, &listener);
}

void play_night(Game& game, Listener& listener) {
  while (game.awaits() == Awaits::time) {
    Controls controls;
    if (!game.state().raiders.empty()) {
      controls.cast = true;
      controls.aim = game.raider(0).centre;
    }
    game.tick(controls, &listener);
  }
}

void play_to_the_end(Game& game, Listener* listener = nullptr) {
  Bot bot(load_policy("steady"), Seed{1}, load_skill("expert"));
  play(game, bot, Budget{}, listener);
}

void look_ahead(const Game& game) {
  std::cout << "Days survived in three futures:";
  for (const Seed luck : {Seed{1}, Seed{2}, Seed{3}}) {
    Game future = game.with_luck(luck);
    play_to_the_end(future);
    std::cout << ' ' << future.state().days_survived();
  }
  std::cout << '\n';
}

bool save_holds(const Game& game) {
  const std::string save = to_save(game);
  return parse_save(save).hash() == game.hash();
}

bool replay_holds(const Game& game, const Recorder& recorder) {
  const std::string recording = to_json(recorder.replay(game));
  Playback playback(parse_replay(recording));
  while (!playback.finished()) {
    playback.step();
  }
  return playback.partings().empty() && playback.game().hash() == game.hash();
}

bool play_one_run() {
  Game game(load_rules("classic", {"spells.ember_bolt.damage=30"}), Seed{7});
  Tally tally;
  Recorder recorder(game);
  Audience audience;
  audience.add(tally);
  audience.add(recorder);

  play_day(game, audience);
  play_night(game, audience);
  std::cout << "The first night's damage: " << to_string(tally.damage()) << '\n';
  look_ahead(game);
  play_to_the_end(game, &audience);
  std::cout << "Days survived in fact: " << game.state().days_survived() << '\n';
  return save_holds(game) && replay_holds(game, recorder);
}

}  // namespace

int main() {
  try {
    const bool agree = play_one_run();
    std::cout << "The save and the replay " << (agree ? "agree" : "differ") << '\n';
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
