#include <utility>

#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"

namespace cataclysm::sim {
namespace {

cli::Exit execute_run(const cli::CommandLine& line, Crew& crew) {
  Workbench bench(line, crew, "run", read_question(line));
  const Question& question = bench.question();
  const std::vector<Variant> alone{{std::string(base_label), question.setup, Detail::chronicle}};
  Evaluation evaluation = bench.lab().evaluate(alone, {{question.measure}}, question.sampling);

  RunTotals totals{std::move(evaluation.summaries.front())};
  if (evaluation.seeds.count > 0) {
    totals.measured = evaluation.findings.front().sample.estimate();
  }
  return bench.conclude(totals, evaluation.seeds);
}

}  // namespace

Subcommand run_command() {
  return {"run", "How long does this policy last, or how often does it win, and what ends it?",
          study_options({measure_option()}), execute_run, "--policy kiter --report kiter.html"};
}

}  // namespace cataclysm::sim
