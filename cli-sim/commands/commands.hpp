#pragma once

#include <string>
#include <vector>

#include "command_line.hpp"
#include "program.hpp"

namespace cataclysm::sim {

struct Subcommand {
  std::string name;
  /// The question that it answers.
  std::string question;
  cli::Options options;
  cli::Exit (*execute)(const cli::CommandLine&);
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
Subcommand trace_command();
Subcommand rules_command();
Subcommand pieces_command();
Subcommand replay_command();
Subcommand facts_command();
Subcommand schema_command();

/// Finds the command that the arguments name, and executes it.
cli::Exit dispatch(const std::vector<std::string>& arguments);

}  // namespace cataclysm::sim
