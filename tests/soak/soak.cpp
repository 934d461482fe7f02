#include "soak/soak.hpp"

#include <array>
#include <exception>

#include "cataclysm/bot.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/save.hpp"

#include "soak/inspector.hpp"
#include "soak/random_rules.hpp"

namespace cataclysm::soak {
namespace {

constexpr Budget short_budget{
    .ticks_in_phase = std::int64_t{2} * 60 * ticks_per_second, .commands_in_phase = 300, .days = 8};

struct Player {
  explicit Player(const std::string& policy_name)
      : name(policy_name), policy(load_policy(policy_name)) {}

  std::string name;
  SharedPolicy policy;
};

Game play_inspected(const SharedRules& rules, Seed seed, const Player& player, const Budget& budget,
                    Tally& tally) {
  Game game(rules, seed);
  Bot bot(player.policy, seed);
  Inspector inspector(game, check_interval);
  ++tally.outcomes[play(game, bot, budget, &inspector)];
  tally.ticks += game.state().tick;
  tally.checks += inspector.checks();
  return game;
}

}  // namespace

Tally play_randomly(const SharedRules& rules, Seeds seeds) {
  const Player player("random");
  Tally tally;
  for (std::uint32_t run = 0; run < seeds.count; ++run) {
    const Seed seed{seeds.first + run};
    try {
      play_inspected(rules, seed, player, Budget{}, tally);
    } catch (const std::exception& error) {
      tally.failures.push_back({seed, rules, player.name, error.what()});
    }
  }
  return tally;
}

Tally play_under_random_rules(const SharedRules& usual, Seeds seeds) {
  const std::array players{Player("random"), Player("steady")};
  const RandomRules random_rules(usual);
  Tally tally;
  for (std::uint32_t run = 0; run < seeds.count; ++run) {
    const Seed seed{seeds.first + run};
    const Player& player = players.at((seeds.first + run) % players.size());
    const SharedRules rules = random_rules.draw(seed);
    try {
      const Game game = play_inspected(rules, seed, player, short_budget, tally);
      require(parse_save(to_save(game)).hash() == game.hash(), "a save loads to the same state");
    } catch (const std::exception& error) {
      tally.failures.push_back({seed, rules, player.name, error.what()});
    }
  }
  return tally;
}

}  // namespace cataclysm::soak
