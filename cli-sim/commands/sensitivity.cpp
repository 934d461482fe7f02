#include "commands/commands.hpp"
#include "commands/study_options.hpp"
#include "commands/workbench.hpp"
#include "faults.hpp"

namespace cataclysm::sim {
namespace {

Amount read_nudge(const cli::CommandLine& line) {
  std::string text = line.text("nudge");
  if (text.ends_with('%')) {
    text.pop_back();
  }
  const Amount percent = cli::located("--nudge", [&] { return parse_amount(text); });
  if (percent <= Amount{} || percent > one * 100) {
    throw InputError("--nudge", "expected a percentage above 0 and at most 100, got " + text);
  }
  return percent;
}

cli::Exit execute_sensitivity(const cli::CommandLine& line, Crew& crew) {
  const Question question = read_question(line);
  require_pairing(question.measure);
  const Amount percent = read_nudge(line);
  const std::vector<Knob> knobs = knobs_under(question.setup, line.texts("only"));
  Workbench bench(line, crew, "sensitivity", question);
  bench.tell_cost(std::ssize(knobs) * 2 + 1,
                  "--only campaign.waves, --only 'campaign.cards.*.price'");
  const Sensitivity result = measure_sensitivity(bench.lab(), question, knobs, percent);
  return bench.conclude(result, result.effects.seeds);
}

}  // namespace

Subcommand sensitivity_command() {
  const cli::Options own{
      {.name = "only",
       .value = "KEY",
       .help = "Nudge only the figures under this, such as spells, raiders.demon or raiders.*.hp; "
               "policy for the "
               "policy's parameters. Repeatable (default: all of the rules)",
       .repeatable = true},
      {"nudge", "PERCENT", "How far each figure is moved both ways", "10"},
      measure_option(),
  };
  return {"sensitivity", "Which figures matter most?", study_options(own), execute_sensitivity,
          "--only spells --runs 500"};
}

}  // namespace cataclysm::sim
