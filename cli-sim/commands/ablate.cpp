#include <fmt/core.h>

#include "cataclysm/spelling.hpp"

#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"
#include "studies/piece_groups.hpp"

namespace cataclysm::sim {
namespace {

std::optional<Ablation::Treatment> read_treatment(const cli::CommandLine& line) {
  const std::vector<std::string> names{"ban", "grant", "both"};
  const std::optional<std::string> name = match_name(line.text("try"), names);
  if (!name) {
    throw InputError("--try",
                     fmt::format(R"(expected ban, grant or both, got "{}")", line.text("try")));
  }
  if (name == "both") {
    return std::nullopt;
  }
  return name == "ban" ? Ablation::Treatment::ban : Ablation::Treatment::grant;
}

cli::Exit execute_ablate(const cli::CommandLine& line, Crew& crew) {
  const Question question = read_question(line);
  require_pairing(question.measure);
  const std::vector<Ablation::Entry> plan =
      plan_ablation(question.setup.rules(), line.texts("only"), read_treatment(line));
  Workbench bench(line, crew, "ablate", question);
  bench.tell_cost(std::ssize(plan) + 1, "--only relics, --try ban");
  const Ablation result = ablate(bench.lab(), question, plan);
  return bench.conclude(result, result.effects.seeds);
}

}  // namespace

Subcommand ablate_command() {
  const cli::Options own{
      {.name = "only",
       .value = "ID",
       .help = fmt::format("Try only this piece, or this group: {}. Repeatable (default: all)",
                           piece_group_names()),
       .repeatable = true},
      {"try", "ban|grant|both", "What is done to each piece", "both"},
      measure_option(),
  };
  return {"ablate", "What is each spell, work, card, relic and ware worth?", study_options(own),
          execute_ablate, "--only void_lance --report lance.html"};
}

}  // namespace cataclysm::sim
