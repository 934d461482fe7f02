#include "fuzz/play.hpp"

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"

#include "soak/inspector.hpp"
#include "support/monkey.hpp"

namespace cataclysm::fuzz {
namespace {

constexpr int bot_strides = 30;
constexpr int monkey_steps = 200;

void let_bot_play(Game game, const SharedPolicy& policy) {
  soak::Inspector inspector(game, check_interval);
  Bot bot(policy, game.state().seed);
  for (int stride = 0; stride < bot_strides && game.awaits() != Awaits::nothing; ++stride) {
    bot.stride(game, Duration::whole(1), &inspector);
  }
}

void let_monkey_play(Game game) {
  soak::Inspector inspector(game, check_interval);
  support::Monkey monkey(game.state().seed);
  for (int step = 0; step < monkey_steps; ++step) {
    monkey.step(game, &inspector);
  }
}

}  // namespace

void play_a_little(const Game& game) {
  static const SharedPolicy random = load_policy("random");
  static const SharedPolicy steady = load_policy("steady");
  let_bot_play(game, random);
  let_bot_play(game, steady);
  let_monkey_play(game);
}

}  // namespace cataclysm::fuzz
