#pragma once

#include <string>
#include <variant>
#include <vector>

#include "batch/crew.hpp"
#include "command_line.hpp"
#include "program.hpp"
#include "usage.hpp"

namespace cataclysm::sim {

struct Subcommand {
  /// A study plays batches, and has a crew for them.
  using Study = cli::Exit (*)(const cli::CommandLine&, Crew&);
  using Errand = cli::Exit (*)(const cli::CommandLine&);

  std::string name;
  /// The question that it answers.
  std::string question;
  cli::Options options;
  std::variant<Study, Errand> execute;
  /// Arguments for its help to show. May be empty.
  std::string example;
};

Subcommand run_command();
Subcommand compare_command();
Subcommand sweep_command();
Subcommand sensitivity_command();
Subcommand ablate_command();
Subcommand tune_command();
Subcommand optimise_command();
Subcommand check_command();
Subcommand merge_command();
Subcommand trace_command();
Subcommand rules_command();
Subcommand pieces_command();
Subcommand replay_command();
Subcommand facts_command();
Subcommand schema_command();

cli::Usage usage();

/// Finds the command that the arguments name, and executes it.
cli::Exit dispatch(const std::vector<std::string>& arguments);
/// The same, but `crew` gets the batches played.
cli::Exit dispatch_to(Crew& crew, const std::vector<std::string>& arguments);

}  // namespace cataclysm::sim
