#include <algorithm>

#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"
#include "game_options.hpp"
#include "studies/goals_file.hpp"

namespace cataclysm::sim {
namespace {

cli::Exit execute(const cli::CommandLine& line) {
  if (!line.has("goals")) {
    throw InputError("check", "expected the FILE of the goals");
  }
  GoalsFile file = load_goals(line.text("goals"), cli::read_recipe(line));
  const Sampling sampling = read_sampling(line, {file.seed, file.runs});
  std::vector<std::filesystem::path> inputs{line.text("goals")};
  for (Goal& goal : file.goals) {
    if (line.has("runs") || line.has("target-error")) {
      goal.runs.reset();
    }
    require_seeds(sampling.seeds.first, goal.runs.value_or(1));
    const std::vector<std::filesystem::path>& files =
        (goal.reference ? *goal.reference : goal.setup).files();
    inputs.insert(inputs.end(), files.begin(), files.end());
  }
  cli::tell_notes(file.notes);

  Workbench bench(line, "check", {file.base, find_measure(default_measure), sampling}, inputs);
  const GoalResults results = check_goals(bench.lab(), file.goals, sampling);
  SeedRange seeds{sampling.seeds.first, 0};
  for (const GoalResult& result : results) {
    seeds.count = std::max(seeds.count, result.seeds.count);
  }
  return bench.conclude(results, seeds,
                        all_hold(results) ? cli::Exit::success : cli::Exit::failed_check);
}

}  // namespace

Subcommand check_command() {
  return {"check", "Do the balance goals still hold?",
          study_options({{.name = "goals", .value = "GOALS.json", .positional = true}}), execute,
          "data/goals/classic.json --set raid.windup=0.3"};
}

}  // namespace cataclysm::sim
