#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "command_line.hpp"
#include "setup.hpp"

// The options that mean the same to the game and to the simulator.

namespace cataclysm::cli {

/// --rules, --hero, --set, --ban and --grant.
Options rules_options();
/// --skill and --from.
Options bot_options();

/// Whichever of those were given with `prefix` in front, and the policy that `policy_option` names.
Recipe read_recipe(const CommandLine& line, const std::string& policy_option = "policy",
                   const std::string& prefix = "");
Seed read_seed(const CommandLine& line);

/// Tells standard error of each figure that will not be used as given.
void tell_notes(const std::vector<Diagnostic>& notes);

/// Throws InputError if an option in `outputs` names one of `inputs`, or the same file as another.
void refuse_overwriting(const CommandLine& line, const std::vector<std::string>& outputs,
                        const std::vector<std::filesystem::path>& inputs);

}  // namespace cataclysm::cli
