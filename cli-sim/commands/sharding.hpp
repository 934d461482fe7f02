#pragma once

#include <string>

#include "commands/commands.hpp"

namespace cataclysm::sim {

/// --shard and --for-report.
cli::Options shard_options();
bool wants_shard(const cli::CommandLine& line);

/// Whether a study called `name` knows its runs in advance, as a shard must.
bool can_be_sharded(const std::string& name);

/// Prints the part of the study that --shard asks for.
cli::Exit play_shard(const std::string& name, Subcommand::Study study, const cli::CommandLine& line,
                     Crew& players);

}  // namespace cataclysm::sim
