#include <algorithm>

#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"
#include "game_options.hpp"
#include "studies/goals_file.hpp"

namespace cataclysm::sim {
namespace {

std::vector<std::filesystem::path> files_named_in(const GoalsFile& file) {
  std::vector<std::filesystem::path> files;
  const auto add = [&files](const cli::Setup& setup) {
    files.insert(files.end(), setup.files().begin(), setup.files().end());
  };
  for (const std::string& policy : file.contenders) {
    add(file.base.altered({.policy = policy}));
  }
  for (const Goal& goal : file.goals) {
    add(goal.own.setup);
    add(goal.reference.value_or(goal.own).setup);
    for (const Party& party : goal.spread) {
      add(party.setup);
    }
  }
  return files;
}

cli::Exit execute_check(const cli::CommandLine& line, Crew& crew) {
  if (!line.has("goals")) {
    throw InputError("check", "expected the FILE of the goals, or classic, campaign or ascent");
  }
  GoalsFile file = load_goals(line.text("goals"), cli::read_recipe(line));
  const Sampling sampling = read_sampling(line, {file.seed, file.runs});
  for (Goal& goal : file.goals) {
    if (line.has("runs") || line.has("target-error")) {
      goal.runs.reset();
    }
    require_seeds(sampling.seeds.first, goal.runs.value_or(1));
  }
  std::vector<std::filesystem::path> inputs = files_named_in(file);
  inputs.emplace_back(line.text("goals"));
  cli::tell_notes(file.notes);

  Workbench bench(line, crew, "check", {file.base, default_measure(file.base.rules()), sampling},
                  inputs);
  const Check check = check_goals(bench.lab(), file.goals, file.contenders, sampling);
  SeedRange seeds{sampling.seeds.first, 0};
  for (const GoalResult& result : check.results) {
    seeds.count = std::max(seeds.count, result.seeds.count);
  }
  return bench.conclude(check, seeds,
                        check.all_hold() ? cli::Exit::success : cli::Exit::failed_check);
}

}  // namespace

Subcommand check_command() {
  return {"check", "Do the balance goals still hold?",
          study_options({{.name = "goals",
                          .value = "NAME|GOALS.json",
                          .positional = true,
                          .choices = built_in_goals()}}),
          execute_check, "classic --set raid.windup=0.3"};
}

}  // namespace cataclysm::sim
