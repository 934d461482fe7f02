#include <algorithm>
#include <utility>

#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"
#include "game_options.hpp"
#include "studies/recorded_runs.hpp"

namespace cataclysm::sim {
namespace {

/// The rows decide the seeds, of which --runs may take fewer.
Variant recorded_side(const cli::CommandLine& line, Question& question) {
  if (line.has("seed")) {
    throw InputError("--seed", "cannot go with --before, whose rows bring their own seeds");
  }
  RecordedRuns rows = open_recorded_runs(line.text("before"), question.setup.rules());
  SeedRange& seeds = question.sampling.seeds;
  seeds = {rows.seeds.first,
           std::min(line.has("runs") ? seeds.count : last_seed, rows.seeds.count)};
  return {.label = "before",
          .setup = question.setup,
          .stand_in = std::move(rows.player),
          .stand_in_digest = rows.digest};
}

std::string label_of_b(const cli::CommandLine& line, const cli::Setup& a, const cli::Setup& b) {
  std::string change = cli::describe_change(a.recipe(), b.recipe());
  if (!change.empty()) {
    return change;
  }
  return line.has("before") ? "this build" : "the same again";
}

cli::Exit execute_compare(const cli::CommandLine& line, Crew& crew) {
  const cli::Recipe change = cli::read_recipe(line, "vs-policy", "vs-");
  if (change == cli::Recipe{} && !line.has("before")) {
    throw InputError("compare",
                     "expected something to compare with, such as --vs-set "
                     "day.actions=4, --vs-ban void_lance or --vs-policy kiter");
  }
  Question question = read_question(line);
  require_pairing(question.measure);
  const cli::Setup changed = question.setup.altered(change, {"--", "--vs-"});
  cli::tell_notes(changed.notes());

  Variant a{std::string(base_label), question.setup};
  std::vector<std::filesystem::path> inputs = changed.files();
  if (line.has("before")) {
    a = recorded_side(line, question);
    inputs.emplace_back(line.text("before"));
  }
  Workbench bench(line, crew, "compare", question, inputs);
  const Comparison comparison =
      compare(bench.lab(), question, a, {label_of_b(line, question.setup, changed), changed});
  return bench.conclude(comparison, comparison.seeds);
}

}  // namespace

Subcommand compare_command() {
  const cli::Options own{
      {.name = "vs-set",
       .value = "KEY=VALUE",
       .help = "B has this figure or parameter changed. Repeatable",
       .repeatable = true},
      {.name = "vs-ban",
       .value = "ID",
       .help = "B plays without this. Repeatable",
       .repeatable = true},
      {.name = "vs-grant",
       .value = "ID",
       .help = "B starts with this. Repeatable",
       .repeatable = true},
      {"vs-rules", "NAME|FILE", "B has these rules, with the same --set, --ban and --grant"},
      {"vs-hero", "NAME", "B has this hero"},
      {"vs-policy", "NAME|FILE", "B has this policy"},
      {"vs-skill", "NAME", "B has this skill"},
      {"before", "ROWS",
       "A is not played, but read from what run --rows wrote, as in an earlier build"},
      measure_option(),
  };
  return {"compare", "What does this change do?", study_options(own), execute_compare,
          "--vs-set spells.ember_bolt.damage=30"};
}

}  // namespace cataclysm::sim
