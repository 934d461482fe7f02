#include "golden/seeds.hpp"

#include <fmt/format.h>

#include "cataclysm/bot.hpp"
#include "cataclysm/inspect.hpp"
#include "cataclysm/policy_file.hpp"
#include "cataclysm/rules_file.hpp"
#include "cataclysm/seed.hpp"

#include "golden/transcript.hpp"

namespace cataclysm::golden {
namespace {

constexpr std::string_view folder = CATACLYSM_SOURCE_DIR "/tests/golden";
constexpr std::string_view warning =
    "# Written by scripts/golden. A commit that changes this file says why.\n";

}  // namespace

std::filesystem::path GoldenSeed::path() const {
  return std::filesystem::path(folder) / mode / (name + ".txt");
}

std::string GoldenSeed::transcript() const {
  const Game game(load_rules(mode, overrides), seed);
  const bool is_classic = mode == "classic";
  std::string command =
      fmt::format("cataclysm-sim trace {}--policy {} --seed {}",
                  is_classic ? "" : "--rules " + mode + " ", policy, to_string(seed));
  for (const std::string& change : overrides) {
    command += " --set " + change;
  }
  return fmt::format("{}# The run of: {}\n{}", warning, command,
                     (is_classic ? transcribe : summarise)(game, load_policy(policy)));
}

// Classic's are short runs, chosen so that between them they show every work, night, raider, spell
// and defeat. Campaign has a whole run for each hero, and Ascent one for each style.
const std::vector<GoldenSeed>& golden_seeds() {
  static const std::vector<GoldenSeed> seeds{
      {"classic", "idle", "idle", Seed{1}},
      {"classic", "random", "random", Seed{297}},
      {"classic", "steady", "steady", Seed{147}},
      {"classic", "sanity", "idle", Seed{3}, {"start.sanity=5"}},
      {"campaign", "last_wizard", "spells", Seed{1}, {"campaign.hero=last_wizard"}},
      {"campaign", "groundskeeper", "arrows", Seed{2}, {"campaign.hero=groundskeeper"}},
      {"campaign", "futurist", "cannons", Seed{3}, {"campaign.hero=futurist"}},
      {"ascent", "brawler", "brawler", Seed{1}},
      {"ascent", "mage", "mage", Seed{2}},
      {"ascent", "sneak", "sneak", Seed{3}},
  };
  return seeds;
}

std::filesystem::path Endings::path() const {
  return std::filesystem::path(folder) / mode / "endings.txt";
}

std::string Endings::text() const {
  constexpr std::string_view columns = "{0:<8}{1:>5}{2:>6}  {3:<{7}}{4:>9}{5:>8}  {6}\n";
  const SharedRules rules = load_rules(mode);
  const int outcome_width = rules->campaign ? 12 : 8;
  std::string text(warning);
  text += fmt::format(columns, "policy", "seed", "days", "outcome", "banished", "ticks", "hash",
                      outcome_width);
  for (const std::string& policy : policies) {
    const SharedPolicy player = load_policy(policy);
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
      Game game(rules, Seed{seed});
      Bot bot(player, Seed{seed});
      const Outcome outcome = play(game, bot);
      const State& state = game.state();
      text += fmt::format(columns, policy, seed, game.stages_passed(), key_of(outcome),
                          rules->is_ascent() ? state.ascent.slain : state.banished, state.tick,
                          to_string(game.hash()), outcome_width);
    }
  }
  return text;
}

const std::vector<Endings>& golden_endings() {
  static const std::vector<Endings> endings{
      {"classic", {"idle", "random", "steady"}, 40},
      {"campaign", {"arrows", "bulwark", "cannons", "random", "spells", "steady"}, 2},
      {"ascent", {"brawler", "mage", "random", "sneak", "steady"}, 8},
  };
  return endings;
}

}  // namespace cataclysm::golden
