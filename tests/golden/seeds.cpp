#include "golden/seeds.hpp"

#include <fmt/format.h>

#include "cataclysm/policy_file.hpp"
#include "cataclysm/seed.hpp"

#include "batch/run.hpp"
#include "golden/transcript.hpp"
#include "support/stage.hpp"

namespace cataclysm::golden {
namespace {

constexpr std::uint32_t seeds_for_each_policy = 40;
constexpr std::string_view folder = CATACLYSM_SOURCE_DIR "/tests/golden/classic";
constexpr std::string_view warning =
    "# Written by scripts/golden. A commit that changes this file says why.\n";

}  // namespace

std::filesystem::path GoldenSeed::path() const {
  return std::filesystem::path(folder) / (name + ".txt");
}

std::string GoldenSeed::transcript() const {
  std::string command =
      fmt::format("cataclysm-sim trace --policy {} --seed {}", policy, to_string(seed));
  for (const std::string& change : overrides) {
    command += " --set " + change;
  }
  return fmt::format("{}# The run of: {}\n{}", warning, command,
                     transcribe(Game(support::classic(overrides), seed), load_policy(policy)));
}

// Short runs, chosen so that between them they show every work, night, raider, spell and defeat.
const std::vector<GoldenSeed>& golden_seeds() {
  static const std::vector<GoldenSeed> seeds{
      {"idle", "idle", Seed{1}},
      {"random", "random", Seed{297}},
      {"steady", "steady", Seed{147}},
      {"sanity", "idle", Seed{3}, {"start.sanity=5"}},
  };
  return seeds;
}

std::string endings() {
  constexpr std::string_view columns = "{:<8}{:>5}{:>6}  {:<8}{:>9}{:>8}  {}\n";
  std::string text(warning);
  text += fmt::format(columns, "policy", "seed", "days", "outcome", "banished", "ticks", "hash");
  for (const std::string policy : {"idle", "random", "steady"}) {
    const cli::Scenario scenario{support::classic(), load_policy(policy)};
    for (std::uint32_t seed = 1; seed <= seeds_for_each_policy; ++seed) {
      const sim::RunResult run = sim::play_seed(scenario, Seed{seed});
      text += fmt::format(columns, policy, seed, run.days, key_of(run.outcome), run.banished,
                          run.ticks, to_string(run.hash));
    }
  }
  return text;
}

std::filesystem::path endings_path() {
  return std::filesystem::path(folder) / "endings.txt";
}

}  // namespace cataclysm::golden
