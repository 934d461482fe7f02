#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"

namespace cataclysm::sim {
namespace {

cli::Exit execute(const cli::CommandLine& line) {
  const Question question = read_question(line);
  require_pairing(question.measure);
  Workbench bench(line, "ablate", question);
  const Ablation result = ablate(bench.lab(), question, line.texts("only"));
  return bench.conclude(result, result.effects.seeds);
}

}  // namespace

Subcommand ablate_command() {
  const cli::Option only{.name = "only",
                         .value = "ID",
                         .help = "Try only this spell or work. Repeatable (default: all)",
                         .repeatable = true};
  return {"ablate", "What is each spell and work worth?", study_options({only, measure_option()}),
          execute, "--only void_lance --report lance.html"};
}

}  // namespace cataclysm::sim
