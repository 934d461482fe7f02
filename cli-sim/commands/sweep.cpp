#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"

namespace cataclysm::sim {
namespace {

cli::Exit execute_sweep(const cli::CommandLine& line, Crew& crew) {
  if (!line.has("vary")) {
    throw InputError("sweep", "expected what to vary, as in --vary raid.windup=0.2:0.8:0.1");
  }
  const Question question = read_question(line);
  const std::vector<Variation> variations = read_variations(line, question.setup);
  Workbench bench(line, crew, "sweep", question);
  const Sweep result = sweep(bench.lab(), question, variations);
  return bench.conclude(result, result.cells.seeds);
}

}  // namespace

Subcommand sweep_command() {
  const cli::Option vary =
      vary_option("KEY=FROM:TO:STEP",
                  "The figure or parameter, and its values. Also KEY=A,B,C. Twice for a grid");
  return {"sweep", "How does the result move with this figure?",
          study_options({vary, measure_option()}), execute_sweep, "--vary raid.windup=0.2:0.8:0.1"};
}

}  // namespace cataclysm::sim
