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
};

Subcommand run_command();
Subcommand trace_command();
Subcommand rules_command();
Subcommand replay_command();
Subcommand facts_command();

/// Finds the command that the arguments name, and executes it.
cli::Exit dispatch(const std::vector<std::string>& arguments);

}  // namespace cataclysm::sim
